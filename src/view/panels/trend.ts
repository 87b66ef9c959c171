import { html, svg, type TemplateResult } from 'lit';
import { chancesAtStake } from '../../engine/odds/stakes.js';
import type { Odds } from '../../engine/odds/types.js';
import { writeChance } from '../../text/odds/chance.js';
import { nameOf, type GameContext } from '../../text/names.js';
import { text } from '../shared/text.js';

/** The odds at one position of this game. */
export interface OddsPoint {
  rolls: number;
  odds: Odds;
  isOver: boolean;
}

/** Each seat's line has its own dashes, so that colour is not all that tells them apart. */
const DASHES = ['none', '9 4', '2 3', '9 3 2 3', '5 5', '14 3'];

export const lineKey = (seat: number): TemplateResult =>
  html`<svg class="line-key piece" aria-hidden="true">
    <polyline points="0,4 22,4" stroke-dasharray=${DASHES[seat]} />
  </svg>`;

/** How each seat's chance has moved. `trail` is oldest first. */
export const trendChart = (context: GameContext, trail: readonly OddsPoint[]): TemplateResult => {
  const { game, messages, formats } = context;
  const points = trail.map((point) => ({ ...point, chances: chancesAtStake(game.setup, point.odds) }));
  const ends = [...points.slice(0, 1), ...points.slice(-1)];
  const tell = (seat: number): string => {
    const [from, to] = ends.map(({ chances, isOver }) => writeChance(formats, chances[seat], !isOver));
    return messages.trendOf(nameOf(context, seat), from, to);
  };
  const summary = points.length ? formats.list([...game.seats.keys()].map(tell)) : messages.working;
  // A young game is drawn at the left of a longer axis, so that its first steps are not stretched out.
  const width = Math.max(10, game.rolls);
  const lineOf = (seat: number): string =>
    points.map(({ rolls, chances }) => [(rolls / width) * 100, 100 - chances[seat].chance * 100]).join(' ');

  return html`<div class="trend">
    <div class="muted" aria-hidden="true">${[1, 0.5, 0].map((share) => text(formats.percent(share)))}</div>
    <svg class="piece" viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label=${summary}>
      <path d="M0 0h100M0 50h100M0 100h100" />
      ${game.seats.map((_, seat) => svg`<polyline data-seat=${seat} points=${lineOf(seat)} stroke-dasharray=${DASHES[seat]} />`)}
    </svg>
  </div>`;
};
