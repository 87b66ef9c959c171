// The table on which the author plays a worked example.
import { followTable } from '../../dist/authoring.js';
import { createElement, recorderFor } from './element.js';

const section = document.querySelector('#recording');
const stage = document.querySelector('#recorder');
let shownKey;

function createRecorder(description, game, onGame) {
  const table = Object.assign(createElement(description), { game, save: 'none', share: 'off' });
  followTable(table, onGame);
  return table;
}

/** The table stays while it is where the recording is, so that a move does not interrupt itself. */
export function showRecorder(choices, onGame) {
  const { game } = choices.recording;
  section.hidden = choices.mode !== 'figure';
  const description = section.hidden ? undefined : recorderFor(choices);
  const key = JSON.stringify(description);
  if (key === shownKey && (section.hidden || stage.firstElementChild.code === game)) return;
  shownKey = key;
  stage.replaceChildren(...(description ? [createRecorder(description, game, onGame)] : []));
}
