import { html, type TemplateResult } from 'lit';

const ICONS = {
  person: 'M8 2a3 3 0 100 6 3 3 0 000-6M2 14c0-7 12-7 12 0',
  computer: 'M7 1h2v3h5v9H2V4h5M4 7v3h3V7m2 0v3h3V7',
  'new-game': 'M7 2h2v5h5v2H9v5H7V9H2V7h5',
  link: 'M8 1l4 4H9v5H7V5H4M2 8h2v5h8V8h2v7H2',
  crown: 'M1 4l4 3 3-5 3 5 4-3-2 10H3',
};

export type IconName = keyof typeof ICONS;

export const icon = (name: IconName): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;
