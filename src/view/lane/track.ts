import { html, nothing, type TemplateResult } from 'lit';
import { times } from '../../engine/lists.js';
import type { TableProps } from '../table/props.js';
import { cssVars } from '../shared/css-vars.js';
import { measureRoom } from './room.js';
import { seatCharacter } from './moods.js';
import { text } from '../shared/text.js';

const FEWEST_PLACES = 5;
const MOST_IN_A_SHORT_ROW = 7;
const MOST_PLACES = 18;

export const lastOneBadge = ({ game, messages }: TableProps, seat: number): TemplateResult | typeof nothing =>
  game.phase !== 'over' && game.seats[seat].left === 1 ? text(messages.lastOne, 'badge last') : nothing;

/**
 * The pieces that a seat has left, in a row that ends at the finish, with its character just behind them. Every seat's
 * row has the same scale, one for one where that can be counted.
 */
export const trackView = (table: TableProps, seat: number, place: string): TemplateResult => {
  const { setup, seats } = table.game;
  const longest = Math.max(FEWEST_PLACES, ...setup.chips, ...seats.map(({ left }) => left));
  const places = Math.min(longest, MOST_PLACES);
  const [was, left] = [table.history.before, table.game].map((game) =>
    Math.ceil((game.seats[seat].left * places) / longest),
  );
  return html`<div class="track" ${cssVars({ places })} ${measureRoom()}>
    <div class="course piece ${places > MOST_IN_A_SHORT_ROW ? 'long' : ''}">
      ${times(left, (index) => html`<i class="chip ${index % 2 ? 'odd' : ''}"></i>`)}
      <i class="pawn-was" data-place=${place} ${cssVars({ left: Math.min(was, places) })}></i>
      <div class="pawn" data-walks-from=${was === left ? nothing : place} ${cssVars({ left })}>
        ${seatCharacter(table, seat)}
      </div>
    </div>
  </div>`;
};
