import { html, type TemplateResult } from 'lit';
import { numberOdds } from '../../engine/odds/throws.js';
import type { SetupContext } from '../../text/names.js';
import type { Row } from '../../text/odds/figure.js';
import { waysText } from '../../text/odds/ways.js';
import { scroller } from '../charts/numbers.js';
import { pips } from '../pieces/pips.js';
import { cell, headCell, text } from '../shared/text.js';
import { figureView } from './figure.js';

/** The throws themselves make the bars. */
export const waysFigure = (context: SetupContext): TemplateResult => {
  const figure = waysText(context);
  const numbers = numberOdds(context.setup.variant);
  const rowView = ({ label, figures: [throws, ...figures] }: Row, index: number): TemplateResult =>
    html`<tr>
      <th scope="row" .textContent=${label}></th>
      <td class="plot">
        ${text(throws, 'unseen')}
        <div class="dominoes piece">${numbers[index].throws.map((dice) => html`<div>${dice.map(pips)}</div>`)}</div>
      </td>
      ${figures.map(cell)}
    </tr>`;
  const table = html`<table class="bars ways-table">
    <tr class="muted">
      ${figure.heads.map(headCell)}
    </tr>
    ${figure.rows.map(rowView)}
  </table>`;
  return figureView(figure, scroller(context.messages.charts.numbers, table));
};
