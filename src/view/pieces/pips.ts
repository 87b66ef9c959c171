import { html, type TemplateResult } from 'lit';

/** Each face's pips, as places on a three-by-three grid. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const QUESTION_MARK = 'M14.500 15c0-8 11-8 11-1 0 5-5.500 4-5.500 9.500m0 6.500h.01';

/** Strokes of no length, which round caps turn into dots. */
const pipPath = (face: number): string =>
  PIPS[face].map((place) => `M${11 + (place % 3) * 9} ${11 + Math.floor(place / 3) * 9}h.01`).join('');

/** With no face, it shows a question mark. */
export const pips = (face: number | undefined): TemplateResult =>
  html`<svg class="pips ${face ? '' : 'unknown'}" viewBox="0 0 40 40" aria-hidden="true">
    <path d=${face ? pipPath(face) : QUESTION_MARK} />
  </svg>`;
