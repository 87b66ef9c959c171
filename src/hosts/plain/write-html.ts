// Blocks as HTML. It has no blank line and no indent, either of which would end it in Markdown.
import type { Language } from '../../text/language.js';
import type { Block, Item } from './blocks.js';

/** Tells a plain version from a fallback that an author wrote. */
export const MARK = 'data-plain';

export const escapeText = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

const wrap = (tag: string, text: string, attributes = ''): string =>
  `<${tag}${attributes}>${escapeText(text.replace(/[\t\n\f\r ]+/g, ' '))}</${tag}>`;

const lines = (...all: (string | readonly string[])[]): string => all.flat().join('\n');

/** Nothing else is in `<em>`: the WordPress plug-in finds captions by it, in posts of any age. */
const writeRemark = (text: string): string => wrap('em', text);

const writeItem = ({ text, remark }: Item): string => escapeText(text) + (remark ? ` ${writeRemark(remark)}` : '');

const writeBlock = (block: Block): string => {
  switch (block.type) {
    // The page's levels of heading are not known.
    case 'title':
      return `<p>${wrap('strong', block.text)}</p>`;
    case 'paragraph':
      return wrap('p', block.text);
    case 'remark':
      return `<p>${writeRemark(block.text)}</p>`;
    case 'list': {
      const { items, start } = block;
      const written = items.map((item) => `<li>${writeItem(item)}</li>`);
      if (!start) return lines('<ul>', written, '</ul>');
      return lines(start > 1 ? `<ol start="${start}">` : '<ol>', written, '</ol>');
    }
    case 'table': {
      // The spaces keep numbers apart for a search index, which only strips the tags.
      const writeRow = (cells: string[]): string => `<tr>${cells.join(' ')}</tr>`;
      const heads = writeRow(block.heads.map((head) => wrap('th', head, ' scope="col"')));
      const rows = block.rows.map(({ label, figures }) =>
        writeRow([wrap('th', label, ' scope="row"'), ...figures.map((figure) => wrap('td', figure))]),
      );
      const caption = block.caption ? wrap('caption', block.caption) : [];
      return lines('<table>', caption, `<thead>${heads}</thead>`, '<tbody>', rows, '</tbody>', '</table>');
    }
  }
};

const writeLines = (block: Block, { messages }: Language): string[] => {
  switch (block.type) {
    case 'title':
      return [wrap('strong', block.text)];
    case 'paragraph':
      return [escapeText(block.text)];
    case 'remark':
      return [writeRemark(block.text)];
    case 'list':
      return block.items.map((item, index) => `${block.start ? `${block.start + index}.` : '•'} ${writeItem(item)}`);
    case 'table': {
      const rows = block.rows.map(({ label, figures }) =>
        [label, ...figures].map((cell, column) => messages.labelled(block.heads[column], cell)).join(' · '),
      );
      return [...(block.caption ? [wrap('strong', block.caption)] : []), ...rows.map(escapeText)];
    }
  }
};

const enclose = (tag: string, { formats, rightToLeft }: Language, content: string): string => {
  const lang = new Intl.Locale(formats.tag).baseName;
  return `<${tag} ${MARK} lang="${lang}" dir="${rightToLeft ? 'rtl' : 'ltr'}">\n${content}\n</${tag}>`;
};

export const writeBlocks = (blocks: readonly Block[], language: Language): string =>
  enclose('div', language, lines(blocks.map(writeBlock)));

/** For a tag inside a `<p>`, where a table, a list or a `<div>` would end the paragraph and the tag with it. */
export const writeAsLines = (blocks: readonly Block[], language: Language): string =>
  enclose('span', language, blocks.flatMap((block) => writeLines(block, language)).join('<br>\n'));
