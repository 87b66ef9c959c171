// The builder's one source of truth is `choices`. The form, the preview and the recorder ask for changes to it, and
// they, the address and the snippet are all drawn from it.
import { withCaption, withGame } from '../../dist/authoring.js';
import { readAddress, writeAddress } from './address.js';
import { showCaptions } from './captions.js';
import { fitTogether, withChanges } from './choices.js';
import { onFormChange, showForm } from './form.js';
import { showOutput } from './output.js';
import { showPreview } from './preview.js';
import { showRecorder } from './recorder.js';
import { readEarlier, showUndo, withEarlier } from './undo.js';

const opened = readAddress();
let choices = fitTogether(opened.choices);
let earlier = readEarlier();

function show() {
  writeAddress(choices, { earlier });
  showForm(choices);
  showRecorder(choices, (game) => change({ recording: withGame(choices.recording, game) }));
  showCaptions(choices, (step, text) => change({ recording: withCaption(choices.recording, step, text) }));
  showUndo(earlier, undo);
  showPreview(choices, change);
  showOutput(choices);
}

function change(changes) {
  const before = choices;
  choices = withChanges(choices, changes);
  earlier = withEarlier(earlier, before, choices);
  show();
}

function undo() {
  choices = withChanges(choices, { ...earlier.at(-1), mode: 'figure' });
  earlier = earlier.slice(0, -1);
  show();
  if (!earlier.length) document.querySelector('#recording h2').focus();
}

document.querySelector('#address-problem').textContent = opened.problem;
onFormChange(change);
// An address with another recording is pasted without a new load.
addEventListener('hashchange', () => location.reload());
show();
