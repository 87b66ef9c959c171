import { html, nothing, type TemplateResult } from 'lit';
import type { GameState } from '../../engine/types.js';
import type { Board } from '../board.js';
import { findEvent } from '../narrate.js';

/** The position just before the pot was handed over. */
export const beforePrize = ({ game, past }: Board): GameState => {
  const win = findEvent(past.latest, 'win');
  if (!win?.pot) return game;
  const prizeOf = (index: number): number => win.winners.find(({ seat }) => seat === index)?.prize ?? 0;
  return {
    ...game,
    pot: win.pot,
    seats: game.seats.map((seat, index) => ({ ...seat, chips: seat.chips - prizeOf(index) })),
  };
};

/**
 * A number on the table. Its text is always the present one; its earlier values are drawn over it for a moment, so that
 * it is seen to change when the chip arrives.
 */
export const countView = (board: Board, read: (game: GameState) => number): TemplateResult => {
  const [was, paid, now] = [board.past.before, beforePrize(board), board.game].map((game) =>
    board.formats.number(read(game)),
  );
  const settles = paid !== now ? 'prizeArrives' : was !== now ? 'chipArrives' : undefined;
  const ghosts = html`<span data-text=${was} data-until="chipArrives"></span>
    ${paid === now ? nothing : html`<span data-text=${paid} data-from="chipArrives" data-until="prizeArrives"></span>`}`;
  return html`<span class="count"
    ><span data-from=${settles ?? nothing} .textContent=${now}></span>${settles ? ghosts : nothing}</span
  >`;
};
