import { html, type TemplateResult } from 'lit';

/** Strokes on a grid of 24. */
const ICONS = {
  person: 'M12 3a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 21c0-9 16-9 16 0',
  computer: 'M12 3v4M4 7h16v13H4zM9 12v2m6-2v2',
  crown: 'M3 7l5 5 4-8 4 8 5-5-2 13H5z',
  star: 'M12 3l3 6 6 1-4.5 4.5L18 21l-6-3-6 3 1.5-6.5L3 10l6-1z',
  hand: 'M7 13V6m3.5 5V3M14 11V4m3.5 8V7v8c0 9-10 8-14-1',
  pot: 'M6 4h12M8 4v3c-6 3-5 14 0 14h8c5 0 6-11 0-14V4',
  house: 'M2 12l10-9 10 9M5 10v11h14V10',
  timer: 'M6 3h12M6 21h12M8 3c0 9 8 9 8 18M16 3c0 9-8 9-8 18',
  close: 'M6 6l12 12M18 6L6 18',
  more: 'M4 7h16M4 12h16M4 17h16',
  'new-game': 'M20 12a8 8 0 1 1-3-6l3 3m0-5v5h-5',
  undo: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  link: 'M9 15l6-6M11 6c6-6 13 1 7 7M13 18c-6 6-13-1-7-7',
  'full-screen': 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  speed: 'M4 6l7 6-7 6zm9 0l7 6-7 6z',
  autoplay: 'M7 4l13 8-13 8z',
  pause: 'M7 5h2v14H7zm8 0h2v14h-2z',
  sound: 'M3 9v6h4l5 5V4L7 9zm13 0q2 3 0 6m3-9q4 6 0 12',
  silence: 'M3 9v6h4l5 5V4L7 9zm13 0l5 6m0-6l-5 6',
};

export type IconName = keyof typeof ICONS;

export const icon = (name: IconName): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;
