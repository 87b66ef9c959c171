import { html, type TemplateResult } from 'lit';
import { numberOdds, type NumberOdds } from '../../engine/odds/throws.js';
import { scroller } from '../charts/numbers.js';
import { diceHeadsOf } from '../../text/messages/labels.js';
import { pips } from '../pieces/pips.js';
import { cell, headCell, text } from '../shared/text.js';
import { headingView, type Subject } from './about.js';

/** The throws themselves make the bars. */
export const waysFigure = (subject: Subject): TemplateResult => {
  const { setup, messages, formats } = subject;
  const diceHeads = diceHeadsOf(messages);
  const row = ({ number, ways, chance, throws }: NumberOdds): TemplateResult =>
    html`<tr>
      <th scope="row" .textContent=${formats.number(number)}></th>
      <td class="plot">
        ${text(throws.map((dice) => dice.map((face) => formats.number(face)).join('+')).join(', '), 'unseen')}
        <div class="dominoes piece">${throws.map((dice) => html`<div>${dice.map(pips)}</div>`)}</div>
      </td>
      ${cell(formats.number(ways))}${cell(formats.percent(chance, 1))}
    </tr>`;
  const table = html`<table class="bars ways-table">
    <tr class="muted">
      ${[diceHeads.number, messages.charts.throws, diceHeads.ways, diceHeads.chance].map(headCell)}
    </tr>
    ${numberOdds(setup.variant).map(row)}
  </table>`;
  return html`${headingView(subject, messages.charts.ways)} ${scroller(messages.charts.ways, table)}`;
};
