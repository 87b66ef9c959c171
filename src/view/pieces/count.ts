import { html, nothing, type TemplateResult } from 'lit';
import type { GameState } from '../../engine/types.js';
import type { TableProps } from '../table/props.js';
import type { Cue } from '../effects/timeline.js';
import { findEvent } from '../../game/log-entry.js';

/** The position just before the pot was handed over. */
const beforePrize = ({ game, history }: TableProps): GameState => {
  const win = findEvent(history.latest, 'win');
  if (!win?.pot) return game;
  const prizeOf = (index: number): number => win.winners.find(({ seat }) => seat === index)?.prize ?? 0;
  const seats = game.seats.map((seat, index) => ({ ...seat, chips: seat.chips - prizeOf(index) }));
  return { ...game, pot: win.pot, seats };
};

/** A value, and the cues between which it is seen. */
export interface Shown {
  value: number;
  from?: Cue;
  until?: Cue;
}

export type Amount = (game: GameState) => number;

/** An amount as it is now, and then the earlier values that are seen in its place while the latest move plays out. */
export const valuesOverTime = (table: TableProps, read: Amount): Shown[] => {
  const [was, paid, now] = [table.history.before, beforePrize(table), table.game].map(read);
  const before: Shown = { value: was, until: 'chipArrives' };
  if (paid === now) return was === now ? [{ value: now }] : [{ value: now, from: 'chipArrives' }, before];
  const prize = now > paid ? 'prizeArrives' : 'prizeLeaves';
  return [{ value: now, from: prize }, before, { value: paid, from: 'chipArrives', until: prize }];
};

/** A number on the table. Its text is always the present one, and earlier values are only drawn over it. */
export const countView = (table: TableProps, read: Amount): TemplateResult => {
  const { number } = table.formats;
  const [now, ...earlier] = valuesOverTime(table, read);
  const ghost = ({ value, from, until }: Shown): TemplateResult =>
    html`<span data-text=${number(value)} data-from=${from ?? nothing} data-until=${until}></span>`;
  return html`<span class="count"
    ><span data-from=${now.from ?? nothing} .textContent=${number(now.value)}></span>${earlier.map(ghost)}</span
  >`;
};
