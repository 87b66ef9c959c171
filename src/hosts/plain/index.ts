// `help-your-neighbor/plain`. Whatever is exported here must keep working in every later release.
export { fillPage, type FilledPage } from './fill-page.js';
export { PlainError, plainHtml, type PlainOptions } from './plain-html.js';
export type { Problem } from './problems.js';
