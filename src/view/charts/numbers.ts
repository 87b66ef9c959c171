import { html, type TemplateResult } from 'lit';
import type { Language } from '../../text/language.js';
import type { Fact, NumberTable } from '../../text/odds/figure.js';
import { cell, headCell } from '../shared/text.js';

/** A table that is too wide for its column scrolls by itself. */
export const scroller = (label: string, table: TemplateResult): TemplateResult =>
  html`<div class="scroller" tabindex="0" role="group" aria-label=${label}>${table}</div>`;

/** A chart's numbers, for screen readers and for copying. */
export const numbersView = ({ messages }: Language, { heads, rows }: NumberTable): TemplateResult => {
  const table = html`<table>
    <tr>
      ${heads.map(headCell)}
    </tr>
    ${rows.map(
      ({ label, figures }) =>
        html`<tr>
          <th scope="row" .textContent=${label}></th>
          ${figures.map(cell)}
        </tr>`,
    )}
  </table>`;
  return html`<details class="numbers">
    <summary .textContent=${messages.charts.numbers}></summary>
    ${scroller(messages.charts.numbers, table)}
  </details>`;
};

/** A few figures, set large. */
export const factsView = (facts: readonly Fact[]): TemplateResult =>
  html`<dl class="facts">
    ${facts.map(
      ({ label, figure }) =>
        html`<div>
          <dt .textContent=${label}></dt>
          <dd .textContent=${figure}></dd>
        </div>`,
    )}
  </dl>`;
