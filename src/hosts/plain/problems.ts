// What is wrong with a page's tags, and where.
import { defaultTreeAdapter, type Token } from 'parse5';
import { didYouMean, nearest } from '../../config/parsing/spelling.js';
import { TAG_NAME, type Tag } from '../../config/tags.js';
import type { Notice } from '../../config/texts.js';
import { childIn, placeOf, type FoundElement, type SourceElement } from './find-tags.js';

export interface Problem {
  /** Lines and columns count from 1. */
  line: number;
  column: number;
  message: string;
  /** The attribute that it is about, and its value, if it is about one. */
  attribute?: string;
  value?: string;
}

const TAG_NAMES = ['help-your-neighbor', 'help-your-neighbor-odds'];
const OPENING_AS_TEXT = /^\s*<help-your-neighbou?r(-odds)?\s+[\w-]+=/i;

const problemAt = ({ startLine, startCol }: Token.Location, message: string): Problem => ({
  line: startLine,
  column: startCol,
  message,
});

const locate = (element: SourceElement, { attribute, value, message }: Notice): Problem => {
  const place = placeOf((attribute === 'slot' && childIn(element, value)) || element);
  return { ...problemAt(place.attrs?.[attribute] ?? place, message), attribute, value };
};

export const problemsOf = ({ element, isInParagraph }: FoundElement, { notices }: Tag): Problem[] => {
  const place = placeOf(element);
  const cure = isInParagraph
    ? 'It is inside a paragraph, which a child such as <p> ends. In Markdown, give its opening tag a line of its own.'
    : `Write </${element.tagName}>: HTML has no self-closing custom tags.`;
  const unclosed = problemAt(place, `<${element.tagName}> is never closed. ${cure}`);
  return [...(place.endTag ? [] : [unclosed]), ...notices.map((notice) => locate(element, notice))];
};

/** A tag that no browser would run: a misspelt one, or one that Markdown has turned into a paragraph of text. */
export const brokenTagsAt = (element: SourceElement): Problem[] => {
  const { tagName, childNodes } = element;
  const meant = tagName.startsWith('help-your-') && !TAG_NAME.test(tagName) && nearest(tagName, TAG_NAMES);
  if (meant) return [problemAt(placeOf(element), `There is no tag <${tagName}>.${didYouMean(meant)}`)];
  const first = childNodes.at(0);
  const isText = tagName === 'p' && first && defaultTreeAdapter.isTextNode(first) && OPENING_AS_TEXT.test(first.value);
  const message =
    'A tag shows here as text. Write its opening on one line, with a straight quote at each end of a value.';
  return isText ? [problemAt(placeOf(element), message)] : [];
};
