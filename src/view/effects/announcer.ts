import { isPersonsTurn } from '../../engine/seats.js';
import type { Board } from '../table/board.js';
import { whoIs } from '../../text/names.js';
import { findEvent, tellAll } from '../../text/moves.js';

/** A round of the table, so that quick computers do not cut each other off. */
const LINES_KEPT = 8;

export const say = (root: ParentNode, words: string): void => {
  const region = root.querySelector('.announcer');
  if (!region) return;
  region.appendChild(document.createElement('p')).textContent = words;
  if (region.children.length > LINES_KEPT) region.children[0].remove();
};

/** Tells a screen reader the latest move. When no person is playing, it tells only the ending. */
export const announceMove = (root: ParentNode, board: Board, unattended: boolean): void => {
  const { game, past, messages } = board;
  if (unattended && !findEvent(past.latest, 'win')) return;
  const turn = isPersonsTurn(game) && game.rolls ? ` ${messages.turnOf(whoIs(board, game.turn))}` : '';
  say(root, tellAll(board, past.latest) + turn);
};

/** Tells a figure's caption, be it the author's or its own, and where it stands. */
export const announceStep = (root: ParentNode): void => {
  const caption = root.querySelector<HTMLSlotElement>('.captions slot')?.assignedElements({ flatten: true }) ?? [];
  say(root, [...caption, root.querySelector('.where span')].map((element) => element?.textContent).join(' '));
};
