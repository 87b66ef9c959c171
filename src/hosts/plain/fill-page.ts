import { stepOfSlot } from '../../config/hints.js';
import { isRefusal } from '../../config/notices.js';
import { readTag, type Tag } from '../../config/tags.js';
import type { Notice } from '../../config/texts.js';
import { attributeOf, childrenOf, findTags, placeOf, type FoundTag, type SourceElement } from './find-tags.js';
import { asFallback, plainContent } from './plain-html.js';
import { MARK } from './write-html.js';

export interface Problem {
  /** Lines and columns count from 1. */
  line: number;
  column: number;
  message: string;
  /** The attribute that it is about, and its value, if it is about one. */
  attribute?: string;
  value?: string;
}

export interface CheckedPage {
  /** How many tags the page has. */
  tags: number;
  problems: Problem[];
}

export interface FilledPage {
  html: string;
  /** How many tags now have their plain version. */
  filled: number;
  problems: Problem[];
}

interface Edit {
  from: number;
  to: number;
  text: string;
}

const slotOf = (child: SourceElement): string => attributeOf(child, 'slot') ?? '';

const childIn = (element: SourceElement, slot: string): SourceElement | undefined =>
  childrenOf(element).find((child) => slotOf(child) === slot);

const read = (element: SourceElement): Tag => {
  const attributes = Object.fromEntries(element.attrs.map(({ name, value }) => [name, value]));
  return readTag(element.tagName, attributes, childrenOf(element).map(slotOf));
};

const locate = (element: SourceElement, { attribute, value, message }: Notice): Problem => {
  const place = placeOf((attribute === 'slot' && childIn(element, value)) || element);
  const { startLine, startCol } = place.attrs?.[attribute] ?? place;
  return { line: startLine, column: startCol, message, attribute, value };
};

const problemsOf = ({ element, isInParagraph }: FoundTag, { notices }: Tag): Problem[] => {
  const { endTag, startLine, startCol } = placeOf(element);
  const cure = isInParagraph
    ? 'It is inside a paragraph, which a child such as <p> ends. In Markdown, give its opening tag a line of its own.'
    : `Write </${element.tagName}>: HTML has no self-closing custom tags.`;
  const unclosed = { line: startLine, column: startCol, message: `<${element.tagName}> is never closed. ${cure}` };
  return [...(endTag ? [] : [unclosed]), ...notices.map((notice) => locate(element, notice))];
};

/** The author may have written more beside it, which stays. */
const plainVersionIn = (fallback: SourceElement): SourceElement | undefined =>
  childrenOf(fallback).find((child) => attributeOf(child, MARK) !== undefined && placeOf(child).endTag);

/** Nothing where the author wrote a fallback, or the tag does not show what its author meant. */
const editOf = ({ element, lang, isInParagraph }: FoundTag, tag: Tag): Edit | undefined => {
  const { startTag, endTag } = placeOf(element);
  const fallback = childIn(element, 'fallback');
  const old = fallback && plainVersionIn(fallback);
  if (!startTag || !endTag || tag.notices.some(isRefusal) || (fallback && !old)) return undefined;

  // A feed shows the captions as they stand, so only their moves are told.
  const captioned = childrenOf(element).flatMap((child) => stepOfSlot(slotOf(child)) ?? []);
  const captions = Object.fromEntries(captioned.map((step) => [step, '']));
  const text = plainContent(tag, { lang, captions, isInParagraph });
  if (old) return { from: placeOf(old).startOffset, to: placeOf(old).endOffset, text };
  const heading = childIn(element, 'heading');
  const { endOffset } = (heading && placeOf(heading).endTag) ?? startTag;
  return { from: endOffset, to: endOffset, text: asFallback(text, isInParagraph ? 'span' : 'div') };
};

const readPage = (html: string): { found: FoundTag; tag: Tag }[] =>
  // Most pages of a site have no game, and need not be parsed.
  /<help-your-neighbou?r/i.test(html) ? findTags(html).map((found) => ({ found, tag: read(found.element) })) : [];

/** The notices that a page's tags would show in a browser. */
export const checkPage = (html: string): CheckedPage => {
  const tags = readPage(html);
  return { tags: tags.length, problems: tags.flatMap(({ found, tag }) => problemsOf(found, tag)) };
};

/** The page with each tag's plain version put in or brought up to date, and every other byte as it was. */
export const fillPage = (html: string): FilledPage => {
  const tags = readPage(html);
  const edits = tags.flatMap(({ found, tag }) => editOf(found, tag) ?? []).sort((a, b) => a.from - b.from);
  const pieces = edits.map(({ from, text }, index) => html.slice(edits[index - 1]?.to, from) + text);
  return {
    html: pieces.join('') + html.slice(edits.at(-1)?.to),
    filled: edits.length,
    problems: tags.flatMap(({ found, tag }) => problemsOf(found, tag)),
  };
};
