// The table on which the author plays a worked example. Each move updates the `game` choice.
import { createElement, recorderFor } from './element.js';

/** Every move, new game and undo fires at least one of these. */
const MOVE_EVENTS = ['deal', 'pick', 'roll', 'pay', 'turn', 'restore'];

const section = document.querySelector('#recording');
const stage = document.querySelector('#recorder');
let shownKey;

function createRecorder(description, game, change) {
  const table = Object.assign(createElement(description), { game, save: 'none', share: 'off' });
  let recorded = game;
  for (const type of MOVE_EVENTS) {
    table.addEventListener(type, () => {
      if (table.code === recorded) return;
      recorded = table.code;
      change({ game: recorded });
    });
  }
  return table;
}

export function showRecorder(choices, change) {
  section.hidden = choices.mode !== 'figure';
  const description = section.hidden ? undefined : recorderFor(choices);
  const key = JSON.stringify(description);
  const isCurrent = key === shownKey && (section.hidden || choices.game);
  if (isCurrent) return;
  shownKey = key;
  stage.replaceChildren(...(description ? [createRecorder(description, choices.game, change)] : []));
}
