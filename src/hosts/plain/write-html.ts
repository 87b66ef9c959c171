// Blocks as HTML that is also well-formed XML. It has no blank line and no indent, either of which would end it in Markdown.
import type { Language } from '../../text/language.js';
import type { Block, Item } from './blocks.js';

/** Tells a plain version from a fallback that an author wrote. */
export const MARK = 'data-plain';

export const escapeText = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** For a page of any encoding. XML has no way to write most control characters, or half a surrogate pair. */
export const toAscii = (html: string): string =>
  html
    .replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '\ufffd')
    .replace(/[^\n -~]/gu, (character) => `&#${character.codePointAt(0)};`);

const wrap = (tag: string, text: string, attributes = ''): string =>
  `<${tag}${attributes}>${escapeText(text.replace(/[\t\n\f\r ]+/g, ' '))}</${tag}>`;

const lines = (...all: (string | readonly string[])[]): string => all.flat().join('\n');

/** Nothing else is in `<em>`: the WordPress plug-in finds captions by it, in posts of any age. */
const writeRemark = (text: string): string => wrap('em', text);

const writeLink = ({ text, address }: { text: string; address: string }): string =>
  wrap('a', text, ` href="${escapeText(address).replaceAll('"', '&quot;')}"`);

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
    case 'link':
      return `<p>${writeLink(block)}</p>`;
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
    case 'link':
      return [writeLink(block)];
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

const markIn = ({ formats, rightToLeft }: Language): string =>
  `${MARK}="" lang="${new Intl.Locale(formats.tag).baseName}" dir="${rightToLeft ? 'rtl' : 'ltr'}"`;

const enclose = (tag: string, language: Language, content: string): string =>
  `<${tag} ${markIn(language)}>\n${content}\n</${tag}>`;

export const writeBlocks = (blocks: readonly Block[], language: Language): string =>
  enclose('div', language, lines(blocks.map(writeBlock)));

/** For a tag in a `<p>` or between a table's cells, where a table of ours would end what is round it, and the tag too. */
export const writeAsLines = (blocks: readonly Block[], language: Language): string =>
  enclose('span', language, blocks.flatMap((block) => writeLines(block, language)).join('<br />\n'));

/** A child of its own, to stand before a caption. It bears the mark itself, where a plain version has it one level down. */
export const writeLabel = (text: string, language: Language, asLines?: boolean): string => {
  const [tag, content] = asLines ? ['span', `<br />${wrap('strong', text)} `] : ['p', wrap('strong', text)];
  return `<${tag} slot="fallback" ${markIn(language)}>${content}</${tag}>`;
};
