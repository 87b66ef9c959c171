import { html, type TemplateResult } from 'lit';
import { paceOf } from '../../engine/odds/hands.js';
import { highlighted } from '../highlights.js';
import { listNumbers } from '../names.js';
import type { Board } from '../board.js';
import { text } from '../text.js';
import { seatStack } from './stack.js';

/** More tiles than this wrap into two rows of small ones. */
const TILES_IN_A_ROW = 6;

/** The numbers that a seat owns, each drawn by `face`. */
export const tiles = (board: Board, seat: number, face: (number: number) => TemplateResult): TemplateResult => {
  const { numbers } = board.game.seats[seat];
  const lit = highlighted(board);
  return html`<div
    class="tiles piece ${numbers.length > TILES_IN_A_ROW ? 'many' : ''}"
    role="img"
    aria-hidden=${!numbers.length}
    aria-label=${board.messages.owns(listNumbers(board, numbers))}
  >
    ${numbers.map((number) => html`<div class="tile" part="tile ${lit.includes(number) ? 'lit' : ''}">${face(number)}</div>`)}
  </div>`;
};

/** A stack with its count. `place` names it for chips in flight. */
export const holding = (
  board: Board,
  seat: number,
  place: 'hand' | 'own-pot',
  count: number,
  label: string,
): TemplateResult =>
  html`<div class="holding ${place}" part="chips" data-place="${place}-${seat}" role="img" aria-label=${label}>
    ${seatStack(count, board.game.setup.chips[seat])}${text(board.formats.number(count), 'count')}
  </div>`;

export const chipsInHand = (board: Board, seat: number): TemplateResult => {
  const { chips } = board.game.seats[seat];
  return holding(board, seat, 'hand', chips, board.messages.chips(chips));
};

/** How likely a throw is to hit the seat. */
export const hitChance = ({ game, formats, messages }: Board, seat: number): TemplateResult =>
  html`<div class="chance">
    ${text(formats.percent(paceOf(game, seat).hit), 'strong')} ${text(messages.perRoll, 'muted')}
  </div>`;

/** Tiles above, and chips below. */
export const tilesAndChips = (board: Board, seat: number, face: (number: number) => TemplateResult): TemplateResult =>
  html`<div class="row">${tiles(board, seat, face)}</div>
    <div class="row">${chipsInHand(board, seat)}${hitChance(board, seat)}</div>`;
