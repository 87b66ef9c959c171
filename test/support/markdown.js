import MarkdownIt from 'markdown-it';
import { marked } from 'marked';
import { JSDOM } from 'jsdom';

export const MARKDOWN_RENDERERS = {
  'markdown-it': (text) => new MarkdownIt({ html: true }).render(text),
  marked: (text) => marked.parse(text),
};

export const inArticle = (sample) => `# A title\n\nSome *words* before.\n\n${sample.trim()}\n\nAnd some after.\n`;

/** What must come through Markdown as it went in, and outside any paragraph. */
export const embedsIn = (html) =>
  [
    ...JSDOM.fragment(html).querySelectorAll(
      'help-your-neighbor, help-your-neighbor-odds, script, style, link, iframe',
    ),
  ].map((element) => (element.closest('p') ? `in a paragraph: ${element.outerHTML}` : element.outerHTML));
