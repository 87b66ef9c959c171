import { html, svg, type TemplateResult } from 'lit';
import { paceOf } from '../../engine/odds/hands.js';
import { chancesAtStake, stakeOf } from '../../engine/odds/stakes.js';
import type { Odds } from '../../engine/odds/types.js';
import { nameOf, type Telling } from '../names.js';
import { nameView, paragraph, text } from '../text.js';
import { diceTable } from './dice-table.js';

/** The odds at one position of this game. */
export interface OddsPoint {
  rolls: number;
  odds: Odds;
}

export interface OddsPanel extends Telling {
  /** Oldest first. It lags behind the game while odds are being worked out. */
  trail: readonly OddsPoint[];
  /** For each number, how often it has come up. */
  seen: readonly number[];
}

/** Each seat's line has its own dashes, so that colour is not all that tells them apart. */
const DASHES = ['none', '9 4', '2 3', '9 3 2 3', '5 5', '14 3'];

const chanceOf = ({ game }: OddsPanel, odds: Odds, seat: number): number => chancesAtStake(game, odds)[seat];

/** A game still open is never rounded to 0% or 100%. */
const writeChance = (panel: OddsPanel, odds: Odds, seat: number): string => {
  const { percent } = panel.formats;
  const chance = chanceOf(panel, odds, seat);
  if (odds.rolls && chance < 0.005) return `<${percent(0.01)}`;

  return (odds.exact ? '' : '≈') + percent(odds.rolls ? Math.min(chance, 0.99) : chance);
};

const chanceRow = (panel: OddsPanel, odds: Odds | undefined, seat: number): TemplateResult => {
  const { game, messages, formats } = panel;
  const { rollsPerChip } = paceOf(game, seat);
  return html`<div class="chance-row" data-seat=${seat}>
    <svg class="piece" aria-hidden="true"><polyline points="0,4 28,4" stroke-dasharray=${DASHES[seat]} /></svg>
    ${nameView(panel.seats[seat].name)}
    ${text(rollsPerChip < Infinity ? messages.pace(formats.number(rollsPerChip)) : '', 'muted')}
    ${text(odds ? writeChance(panel, odds, seat) : '…', 'strong')}
    <svg class="bar piece" aria-hidden="true">
      <rect width="${odds ? chanceOf(panel, odds, seat) * 100 : 0}%" height="100%" />
    </svg>
  </div>`;
};

const trendChart = (panel: OddsPanel): TemplateResult => {
  const { game, trail, messages, formats } = panel;
  const [first] = trail;
  const last = trail.at(-1);
  const summary =
    first && last
      ? formats.list(
          game.seats.map((_, seat) =>
            messages.trendOf(
              nameOf(panel, seat),
              writeChance(panel, first.odds, seat),
              writeChance(panel, last.odds, seat),
            ),
          ),
        )
      : messages.working;
  // A young game is drawn at the left of a longer axis, so that its first steps are not stretched out.
  const width = Math.max(10, game.rolls);
  const points = (seat: number): string =>
    trail.map(({ rolls, odds }) => [(rolls / width) * 100, 100 - chanceOf(panel, odds, seat) * 100]).join(' ');

  return html`<div class="trend">
    <div class="muted" aria-hidden="true">${[1, 0.5, 0].map((share) => text(formats.percent(share)))}</div>
    <svg class="piece" viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label=${summary}>
      <path d="M0 0h100M0 50h100M0 100h100" />
      ${game.seats.map(
        (_, seat) => svg`<polyline data-seat=${seat} points=${points(seat)} stroke-dasharray=${DASHES[seat]} />`,
      )}
    </svg>
  </div>`;
};

export const oddsPanel = (panel: OddsPanel): TemplateResult => {
  const { game, trail, messages } = panel;
  const latest = trail.at(-1);
  const method = latest?.rolls !== game.rolls ? 'working' : latest.odds.exact ? 'exact' : 'estimated';
  return html`<div class="columns">
    <div>
      ${paragraph(stakeOf(game) === 'lose' ? messages.chanceToLose : messages.chanceToWin, 'strong')}
      ${game.seats.map((_, seat) => chanceRow(panel, latest?.odds, seat))} ${text(messages[method], 'muted')}
      ${paragraph(messages.trend, 'strong')} ${trendChart(panel)}
    </div>
    ${diceTable(panel, panel.seen)}
  </div>`;
};
