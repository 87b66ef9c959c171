import { html, nothing, type TemplateResult } from 'lit';
import { times } from '../../engine/lists.js';
import type { Shown } from './count.js';

const MOST_DRAWN = 42;
const INSIDE = { left: 7, bottom: 44, width: 34, height: 30 };

/** One for one, from the bottom up, so that a full jar looks full. Very many are drawn in proportion. */
const contents = (count: number, capacity: number): string => {
  const places = Math.min(capacity, MOST_DRAWN);
  const columns = Math.ceil(Math.sqrt(places * 1.1));
  const width = INSIDE.width / columns;
  const height = INSIDE.height / Math.ceil(places / columns);
  const radius = (Math.min(width, height) / 2).toFixed(1);
  const drawn = Math.min(places, Math.ceil((count * places) / capacity));
  return times(drawn, (index) => {
    const x = INSIDE.left + width * ((index % columns) + 0.5);
    const y = INSIDE.bottom - height * Math.floor(index / columns);
    return `M${x.toFixed(1)} ${y.toFixed(1)}a${radius} ${radius} 0 1 0-.01 0z`;
  }).join('');
};

/** Each amount has a picture of its own, so that showing one in place of another repaints nothing. */
export const jarView = (amounts: readonly Shown[], capacity: number): TemplateResult =>
  html`<svg class="jar piece" viewBox="0 0 48 48" aria-hidden="true">
      <path class="glass" d="M11 6v3q-8 2-8 10v19q0 9 9 9h24q9 0 9-9V19q0-8-8-10V6" />
      <rect class="rim" x="8" y="1.5" width="32" height="5.5" rx="2.75" />
    </svg>
    ${amounts.map(
      ({ value, from, until }) =>
        html`<div class="contents piece" data-from=${from ?? nothing} data-until=${until ?? nothing}>
          <svg viewBox="0 0 48 48" aria-hidden="true"><path d=${contents(value, capacity)} /></svg>
        </div>`,
    )}`;
