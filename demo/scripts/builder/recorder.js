// The table on which the author plays a worked example.
import { followTable } from '../../dist/authoring.js';
import { TABLE } from './choices.js';
import { createElement, recorderFor } from './element.js';

const section = document.querySelector('#recording');
const stage = document.querySelector('#recorder');
let shownKey;
/** The recording's game, and the table's code for it. They differ if an earlier version wrote the first. */
let shown = {};

async function replaceTable(attributes, game, onGame) {
  const hadFocus = stage.contains(document.activeElement);
  const table = Object.assign(createElement({ tag: TABLE, attributes }), { game, save: 'none', share: 'off' });
  followTable(table, (code) => {
    if (code === shown.code || !table.isConnected) return;
    shown = { game: code, code };
    onGame(code);
  });
  stage.replaceChildren(table);
  await table.updateComplete;
  if (hadFocus) table.shadowRoot.querySelector('[part=controls] button:enabled')?.focus({ preventScroll: true });
}

/** The table stays wherever it can, so that a move does not interrupt itself, and a press on it is not lost. */
export function showRecorder(choices, onGame) {
  section.hidden = choices.mode !== 'figure';
  if (section.hidden) return stage.replaceChildren();
  const { game } = choices.recording;
  // The game code holds the set-up.
  const { mode, speed, panels, look, theme, lang } = recorderFor(choices).attributes;
  const key = JSON.stringify({ mode, speed, panels, look, theme, lang });
  const table = key === shownKey ? stage.firstElementChild : null;
  if (table && game === shown.game) return;
  // A table does not go back to the game that it was last given.
  if (table && game !== table.game) Object.assign(table, { game, autoplay: false });
  else replaceTable(JSON.parse(key), game, onGame);
  shownKey = key;
  shown = { game, code: stage.firstElementChild.code };
}
