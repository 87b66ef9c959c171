// The builder's one source of truth is `timeline`, which has the choices. The form, the preview and the recorder ask for
// changes to them, and they, the address and the snippet are all drawn from them.
import { startsAfresh, withCaption, withGame } from '../../dist/authoring.js';
import { readAddress, writeAddress } from './address.js';
import { showCaptions, stepOfField } from './captions.js';
import { withChanges } from './example.js';
import { nameOf, readAs } from './fields.js';
import { onFormChange, showForm } from './form.js';
import { showOutput } from './output.js';
import { showPreview } from './preview.js';
import { showProblems } from './problems.js';
import { showRecorder } from './recorder.js';
import { travel, withStep } from './timeline.js';
import { onTravel, showToolbar, tell } from './toolbar.js';
import { dropText, finishTyping, isTyping, onTyping, restoreTyping, unappliedTexts } from './typing.js';

const opened = readAddress();
let { timeline } = opened;
/** The field whose text was refused, while that is the author's last act. It is in no step. */
let justRefused;

/** All that a keystroke can change. */
function showTyping() {
  writeAddress(timeline, unappliedTexts());
  showProblems();
  showToolbar({ undo: timeline.undo.length > 0 || isTyping() || !!justRefused, redo: timeline.redo.length > 0 });
}

function show() {
  const { choices } = timeline;
  showForm(choices);
  showCaptions(choices);
  showTyping();
  showRecorder(choices, (game) => change({ recording: withGame(timeline.choices.recording, game) }, 'a move'));
  showPreview(choices, change);
  showOutput(choices);
}

/** `what` names the step, for when it is undone. */
function change(changes, what) {
  const before = timeline;
  justRefused = undefined;
  timeline = withStep(before, withChanges(before.choices, changes), what);
  if (startsAfresh(before.choices.recording, timeline.choices.recording.game))
    tell('Your example has started afresh. Undo restores it.', true);
  else if (timeline !== before) tell('');
  show();
}

function applyText(field) {
  if (!field.validity.valid) {
    justRefused = field;
    return showTyping();
  }
  const [step, text] = [stepOfField(field), field.value];
  // The field shows its choice, so text that comes to the same is tidied too.
  dropText(field);
  if (step < 0) change({ [field.name]: readAs(field.name, text) }, nameOf(field));
  else change({ recording: withCaption(timeline.choices.recording, step, text.trim()) }, 'a caption');
}

/** Half-typed text is applied first, so that Redo can bring it back. */
function go(way) {
  finishTyping();
  const refused = way === 'undo' && justRefused;
  const what = refused ? nameOf(refused) : timeline[way].at(-1)?.what;
  if (!what) return;
  justRefused = undefined;
  if (refused) dropText(refused);
  else timeline = travel(timeline, way);
  tell(`${way === 'undo' ? 'Undone' : 'Redone'}: ${what}.`);
  show();
}

document.querySelector('#address-problem').textContent = opened.problem;
onFormChange(() => timeline.choices, change);
onTyping(showTyping, applyText);
onTravel(go);
// An address with another recording is pasted without a new load.
addEventListener('hashchange', () => location.reload());
show();
restoreTyping(opened.typing);
// Text that was refused before a reload need not have been the last act.
justRefused = undefined;
showTyping();
