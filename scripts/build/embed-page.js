import { readFileSync } from 'node:fs';

/** Puts the bundled script into a page, in place of its tag. */
export const embedPage = (template) => ({
  name: 'embed-page',
  renderChunk: (code) => readFileSync(template, 'utf8').replace('<script src="embed.js">', () => `<script>\n${code}\n`),
});
