import { html, nothing, type TemplateResult } from 'lit';
import type { Chance } from '../../engine/odds/stakes.js';
import { cssVars } from '../shared/css-vars.js';
import { cell, headCell } from '../shared/text.js';
import { marginOf } from '../../text/odds/chance.js';

/** A bar, with a whisker for its margin of error. `scale` is the chance that fills it. */
export const barView = (value: Chance | undefined, scale: number): TemplateResult => {
  const { chance = 0, error = 0 } = value ?? {};
  const along = (share: number): number => Math.max(0, Math.min(1, share / scale));
  const places = { to: along(chance), low: along(chance - marginOf(error)), high: along(chance + marginOf(error)) };
  return html`<div class="bar piece" ${cssVars(places)}>${error ? html`<i></i>` : nothing}</div>`;
};

/** The least of a quarter, a half and the whole that holds every bar. */
export const scaleFor = (values: readonly (Chance | undefined)[]): number =>
  [0.25, 0.5].find((scale) => values.every((value) => (value?.chance ?? 0) <= scale)) ?? 1;

export interface BarRow {
  label: unknown;
  /** Whose colour it has. */
  seat?: number;
  /** Undefined while it is being worked out. */
  value: Chance | undefined;
  figures: readonly string[];
}

/** A bar chart that is its own table. `heads` names the labels, and then each column of figures. */
export const barTable = (
  heads: readonly string[],
  rows: readonly BarRow[],
  scale = scaleFor(rows.map(({ value }) => value)),
): TemplateResult =>
  html`<table class="bars" ${cssVars({ rows: rows.length })}>
    <tr class="muted">
      ${headCell(heads[0])}
      <td></td>
      ${heads.slice(1).map(headCell)}
    </tr>
    ${rows.map(
      ({ label, seat, value, figures }) =>
        html`<tr data-seat=${seat ?? nothing}>
          <th scope="row">${label}</th>
          <td class="plot">${barView(value, scale)}</td>
          ${figures.map(cell)}
        </tr>`,
    )}
  </table>`;
