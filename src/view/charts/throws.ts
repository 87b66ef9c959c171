import { html, type TemplateResult } from 'lit';
import { sum } from '../../engine/lists.js';
import { numberOdds } from '../../engine/odds/throws.js';
import type { VariantName } from '../../engine/variants/index.js';
import type { Language } from '../../text/language.js';
import { diceHeadsOf } from '../../text/messages/labels.js';
import { text } from '../shared/text.js';
import { columnChart } from './columns.js';
import { numbersView } from './numbers.js';

export interface ThrowsChart extends Language {
  variant: VariantName;
  /** For each number, how often it has come up. */
  seen: readonly number[];
  /** Who owns a number, where seats do. */
  ownerOf?: (number: number) => string;
}

/** How often each total or face has come up, against how often it should. */
export const throwsChart = (chart: ThrowsChart): TemplateResult => {
  const { variant, seen, ownerOf, messages, formats } = chart;
  const diceHeads = diceHeadsOf(messages);
  const all = sum(seen);
  const numbers = numberOdds(variant).map((odds) => ({ ...odds, count: seen[odds.number] ?? 0 }));
  const columns = numbers.map(({ number, chance, count }) => ({
    label: formats.number(number),
    share: all && count / all,
    theory: chance,
  }));
  const heads = [
    diceHeads.number,
    diceHeads.ways,
    diceHeads.chance,
    ...(ownerOf ? [diceHeads.owner] : []),
    diceHeads.seen,
    diceHeads.expected,
  ];
  const rows = numbers.map(({ number, ways, chance, count }) => [
    formats.number(number),
    formats.number(ways),
    formats.percent(chance, 1),
    ...(ownerOf ? [ownerOf(number)] : []),
    formats.number(count),
    formats.number(chance * all),
  ]);
  return html`${columnChart(chart, messages.diceTable, columns)}
    <p class="key muted">
      <span><i class="piece"></i>${text(`${diceHeads.seen}: ${formats.number(all)}`)}</span>
      <span><b class="theory"></b>${text(diceHeads.expected)}</span>
    </p>
    ${numbersView(chart, heads, rows)}`;
};
