import { stepOfSlot } from '../../config/hints.js';
import { isRefusal } from '../../config/notices.js';
import { readTag, type Tag } from '../../config/tags.js';
import {
  attributeOf,
  childIn,
  childrenOf,
  findElements,
  placeOf,
  slotOf,
  tagsAmong,
  type FoundElement,
  type SourceElement,
} from './find-tags.js';
import { asFallback, plainContent } from './plain-html.js';
import { brokenTagsAt, problemsOf, type Problem } from './problems.js';
import { MARK } from './write-html.js';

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

const read = (element: SourceElement): Tag => {
  const attributes = Object.fromEntries(element.attrs.map(({ name, value }) => [name, value]));
  return readTag(element.tagName, attributes, childrenOf(element).map(slotOf));
};

/** The author may have written more beside it, which stays. */
const plainVersionIn = (fallback: SourceElement): SourceElement | undefined =>
  childrenOf(fallback).find((child) => attributeOf(child, MARK) !== undefined && placeOf(child).endTag);

/** Nothing where the author wrote a fallback, or the tag does not show what its author meant. */
const editOf = ({ element, lang, isInParagraph }: FoundElement, tag: Tag): Edit | undefined => {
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

const readPage = (html: string): { tags: { found: FoundElement; tag: Tag }[]; problems: Problem[] } => {
  // Most pages of a site have no game, and need not be parsed.
  const elements = /(<|&lt;)help-your-/i.test(html) ? findElements(html) : [];
  const tags = tagsAmong(elements).map((found) => ({ found, tag: read(found.element) }));
  const ofTags = tags.flatMap(({ found, tag }) => problemsOf(found, tag));
  return { tags, problems: [...ofTags, ...elements.flatMap(({ element }) => brokenTagsAt(element))] };
};

/** The notices that a page's tags would show in a browser, and the tags that would not show at all. */
export const checkPage = (html: string): CheckedPage => {
  const { tags, problems } = readPage(html);
  return { tags: tags.length, problems };
};

/** The page with each tag's plain version put in or brought up to date, and every other byte as it was. */
export const fillPage = (html: string): FilledPage => {
  const { tags, problems } = readPage(html);
  const edits = tags.flatMap(({ found, tag }) => editOf(found, tag) ?? []).sort((a, b) => a.from - b.from);
  const pieces = edits.map(({ from, text }, index) => html.slice(edits[index - 1]?.to, from) + text);
  return {
    html: pieces.join('') + html.slice(edits.at(-1)?.to),
    filled: edits.length,
    problems,
  };
};
