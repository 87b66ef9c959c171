import { html, nothing, type TemplateResult } from 'lit';
import type { Language } from '../../text/language.js';
import { diceHeadsOf } from '../../text/messages/labels.js';
import type { SetupContext } from '../../text/names.js';
import type { Column, Histogram } from '../../text/odds/figure.js';
import type { LengthsHistogram } from '../../text/odds/lengths.js';
import { describeSeen, throwsHistogram, type ThrowsOptions } from '../../text/odds/throws.js';
import { cssVars } from '../shared/css-vars.js';
import { paragraph, text } from '../shared/text.js';
import { factsView, numbersView } from './numbers.js';

const TOPS = [0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.5];

/** A count's axis goes up in fives, so that a first throw is a short column, and the next ones make it grow. */
const COUNT_STEP = 5;
const MOST_NUMBERED_COLUMNS = 12;

const columnsView = ({ formats }: Language, title: string, { columns, few }: Histogram): TemplateResult => {
  const highest = Math.max(...columns.map(({ share, theory = 0, versus = 0 }) => Math.max(share, theory, versus)));
  const topCount = few && COUNT_STEP * Math.ceil((Math.round(highest * few) + 1) / COUNT_STEP);
  const top = few && topCount ? topCount / few : (TOPS.find((candidate) => candidate >= highest) ?? 1);
  const countView = (share: number): unknown =>
    few && share && columns.length <= MOST_NUMBERED_COLUMNS
      ? text(formats.number(Math.round(share * few)), 'times')
      : nothing;
  const columnView = ({ label, share, theory, versus }: Column): TemplateResult =>
    html`<div class="column" ${cssVars({ to: share / top, theory: (theory ?? 0) / top })}>
      <i class="piece"></i
      >${versus === undefined ? nothing : html`<i class="versus piece" ${cssVars({ to: versus / top })}></i>`}${theory === undefined ? nothing : html`<b class="theory"></b>`}${label ? text(label, 'muted') : nothing}${countView(share)}
    </div>`;
  const axis = topCount ? formats.number(topCount) : formats.percent(top);
  return html`<div class="histogram" dir="ltr" role="img" aria-label=${title}>
    ${text(highest > 0 ? axis : '\u00a0', 'muted')}
    <div class="column-row">${columns.map(columnView)}</div>
  </div>`;
};

/** It has the same size while the lengths are being worked out. */
export const lengthsChart = (language: Language, histogram: LengthsHistogram): unknown[] => [
  histogram.facts.length ? factsView(histogram.facts) : nothing,
  columnsView(language, language.messages.charts.length, histogram),
  paragraph(language.messages.charts.rolls, 'key muted'),
  numbersView(language, histogram),
];

export const throwsChart = (context: SetupContext, seen: readonly number[], options: ThrowsOptions): TemplateResult => {
  const { messages } = context;
  const histogram = throwsHistogram(context, seen, options);
  const diceHeads = diceHeadsOf(messages);
  return html`${columnsView(context, messages.diceTable, histogram)}
    <p class="key muted">
      <span><i class="piece"></i>${text(describeSeen(context, seen))}</span>
      ${options.showsTheory === false ? nothing : html`<span><b class="theory"></b>${text(diceHeads.expected)}</span>`}
    </p>
    ${numbersView(context, histogram)}`;
};
