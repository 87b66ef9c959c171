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

/** The manual's CSS rule that reserves the table's space. */
export const reservingRule = () =>
  /help-your-neighbor:not\(:defined\)[^}]*}/.exec(readFileSync('docs/embedding.md', 'utf8'))[0];
