import { html, type TemplateResult } from 'lit';
import { paceOf } from '../../engine/odds/hands.js';
import { chancesAtStake, stakeOf } from '../../engine/odds/stakes.js';
import { VARIANTS } from '../../engine/variants/index.js';
import { assumptionsOf } from '../../text/odds/assumptions.js';
import { barView } from '../charts/bars.js';
import { marginOf, writeChance } from '../../text/odds/chance.js';
import { throwsChart } from '../charts/throws.js';
import { nameOf, withShortNames, type Telling } from '../../text/names.js';
import { nameView, paragraph, text } from '../shared/text.js';
import { lineKey, trendChart, type OddsPoint } from './trend.js';

export interface OddsPanel extends Telling {
  /** Oldest first. It lags behind the game while odds are being worked out. */
  trail: readonly OddsPoint[];
  /** Whether the trail ends at the position on the table. */
  isCurrent: boolean;
  /** For each number, how often it has come up at this table. */
  seen: readonly number[];
}

const chanceRows = (panel: OddsPanel): TemplateResult[] => {
  const { game, trail, messages, formats } = panel;
  const latest = trail.at(-1);
  const chances = latest && chancesAtStake(game.setup, latest.odds);
  return game.seats.map((_, seat) => {
    const { rollsPerChip } = paceOf(game, seat);
    return html`<div class="chance-row" data-seat=${seat}>
      ${lineKey(seat)}${nameView(panel.seats[seat].name)}
      ${text(chances ? writeChance(formats, chances[seat], !latest.isOver) : '…', 'strong')}
      ${barView(chances?.[seat], 1)}
      ${text(rollsPerChip < Infinity ? messages.pace(formats.number(rollsPerChip)) : '\u00a0', 'muted')}
    </div>`;
  });
};

/** How the figures were got, and for which position. */
const methodOf = ({ game, trail, isCurrent, messages, formats }: OddsPanel): string => {
  const latest = trail.at(-1);
  if (!latest) return messages.working;
  const error = Math.max(...chancesAtStake(game.setup, latest.odds).map((chance) => chance.error));
  const margin = messages.charts.giveOrTake(formats.percent(Math.max(0.01, marginOf(error))));
  const method = latest.odds.exact ? `${messages.exact} ${messages.charts.rounded}` : `${messages.estimated} ${margin}`;
  return isCurrent ? method : `${messages.charts.asOf(formats.number(latest.rolls))} ${method}`;
};

export const oddsPanel = (panel: OddsPanel): TemplateResult => {
  const { game, trail, messages } = panel;
  const short = withShortNames(panel);
  const ownerOf = (number: number): string => (game.owners[number] < 0 ? '–' : nameOf(short, game.owners[number]));
  return html`<div class="columns chart">
    <div>
      ${paragraph(stakeOf(game.setup) === 'lose' ? messages.chanceToLose : messages.chanceToWin, 'strong')}
      ${chanceRows(panel)}
      ${paragraph([methodOf(panel), ...assumptionsOf(panel, game.setup)].join(' '), 'method muted')}
    </div>
    <div>
      ${paragraph(messages.trend, 'strong')} ${trendChart(panel, trail)} ${paragraph(messages.diceTable, 'strong')}
      ${throwsChart({ ...panel, variant: game.variant, ownerOf: VARIANTS[game.variant].dealer && ownerOf })}
      ${paragraph(messages.diceNote, 'muted')}
    </div>
  </div>`;
};
