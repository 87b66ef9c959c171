import { html, nothing, type TemplateResult } from 'lit';
import type { Language } from '../../text/language.js';
import { cssVars } from '../shared/css-vars.js';
import { text } from '../shared/text.js';

export interface Column {
  /** Blank where labels would crowd. */
  label: string;
  share: number;
  /** What theory says that the share should be. */
  theory?: number;
}

const TOPS = [0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.5];

/** A histogram of shares. Its numbers belong in a table beside it. */
export const columnChart = ({ formats }: Language, title: string, columns: readonly Column[]): TemplateResult => {
  const highest = Math.max(...columns.map(({ share, theory = 0 }) => Math.max(share, theory)));
  const top = TOPS.find((candidate) => candidate >= highest) ?? 1;
  const columnView = ({ label, share, theory }: Column): TemplateResult =>
    html`<div class="column" ${cssVars({ to: share / top, theory: (theory ?? 0) / top })}>
      <i class="piece"></i
      >${theory === undefined ? nothing : html`<b class="theory"></b>`}${label ? text(label, 'muted') : nothing}
    </div>`;
  return html`<div class="histogram" dir="ltr" role="img" aria-label=${title}>
    ${text(columns.length ? formats.percent(top) : '\u00a0', 'muted')}
    <div class="column-row">${columns.map(columnView)}</div>
  </div>`;
};
