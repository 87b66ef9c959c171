import { isPersonsTurn } from '../engine/seats.js';
import { whoIs } from './names.js';
import { findEvent, tellAll } from './narrate.js';
import type { Board } from './board.js';

/** A round of the table, so that quick computers do not cut each other off. */
const LINES_KEPT = 8;

/** Tells a screen reader the latest move. When no person is playing, it tells only the ending. */
export const announce = (root: ParentNode, board: Board, autoplay: boolean): void => {
  const { game, past, messages } = board;
  const region = root.querySelector('.announcer');
  const unattended = autoplay || !game.setup.humans;
  if (!region || (unattended && !findEvent(past.latest, 'win'))) return;

  const line = region.appendChild(document.createElement('p'));
  line.textContent =
    tellAll(board, past.latest) +
    (isPersonsTurn(game) && game.rolls ? ` ${messages.turnOf(whoIs(board, game.turn))}` : '');
  if (region.children.length > LINES_KEPT) region.children[0].remove();
};
