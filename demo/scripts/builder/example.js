// Keeps the worked example in step with the other choices.
import { NO_RECORDING, startRecording, withNames } from '../../dist/authoring.js';
import { NAME_CHOICES, namesOf, setupFrom } from './choices.js';
import { recorderFor } from './element.js';

const NO_NAMES = Object.fromEntries(NAME_CHOICES.map((name) => [name, '']));

const setupOf = (choices) => ({
  ...setupFrom(recorderFor({ ...choices, ...NO_NAMES }).attributes),
  players: namesOf(choices),
});

const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** The deal is made here, and not by the table, so that it is part of the step that calls for it. */
export const withDeal = (choices) =>
  choices.mode === 'figure' && !choices.recording.game
    ? { ...choices, recording: startRecording(setupOf(choices)) }
    : choices;

/** New names keep the moves. Any other change of set-up starts the example afresh. */
export function withChanges(choices, changes) {
  const changed = { ...choices, ...changes };
  const [before, after] = [choices, changed].map(setupOf);
  if (isSame(before, after)) return withDeal(changed);
  const isRenamed = isSame({ ...before, players: after.players }, after);
  return withDeal({ ...changed, recording: isRenamed ? withNames(changed.recording, after.players) : NO_RECORDING });
}
