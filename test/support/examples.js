import { readFileSync, readdirSync } from 'node:fs';

export const DOC_PAGES = [
  'README.md',
  ...readdirSync('docs').flatMap((file) => (file.endsWith('.md') ? `docs/${file}` : [])),
];

/** The fenced examples of one language in a page of the manual. */
export const examplesIn = (page, language) =>
  [...readFileSync(page, 'utf8').matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))].map(
    ([, code]) => code,
  );

/** The style sheet that reserves each element's space. */
export const reservingRule = () => readFileSync('dist/reserve-space.css', 'utf8');

/** Stops the clock by which that sheet gives up on the script, until the test removes `#hold`. */
export const HOLD_THE_WAIT = '<style id="hold">* { animation-play-state: paused !important }</style>';
