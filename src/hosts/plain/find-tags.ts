import { defaultTreeAdapter, html, parse, type DefaultTreeAdapterTypes, type Token } from 'parse5';
import { TAG_NAME } from '../../config/tags.js';

export type SourceElement = DefaultTreeAdapterTypes.Element;

/** What an element takes from those round it. */
interface Surroundings {
  lang?: string;
  isInParagraph?: boolean;
}

export interface FoundTag extends Surroundings {
  element: SourceElement;
}

export const childrenOf = ({ childNodes }: DefaultTreeAdapterTypes.ParentNode): SourceElement[] =>
  childNodes.filter((node) => defaultTreeAdapter.isElementNode(node));

export const attributeOf = ({ attrs }: SourceElement, name: string): string | undefined =>
  attrs.find((attribute) => attribute.name === name)?.value;

/** Only elements that the parser makes up have no place, and those have no slot and are none of ours. */
export const placeOf = (element: SourceElement): Token.ElementLocation =>
  element.sourceCodeLocation as Token.ElementLocation;

/** Our tags, as a browser would find them: none in a comment, a script, a code sample or a template. */
export const findTags = (page: string): FoundTag[] => {
  const found: FoundTag[] = [];
  // Not by recursion, as a page of unclosed tags can nest deeper than the stack.
  const waiting: FoundTag[] = childrenOf(parse(page, { sourceCodeLocationInfo: true })).map((element) => ({ element }));
  for (const { element, ...outer } of waiting) {
    const lang = attributeOf(element, 'lang') || outer.lang;
    if (TAG_NAME.test(element.tagName) && element.namespaceURI === html.NS.HTML)
      found.push({ element, ...outer, lang });
    const isInParagraph = outer.isInParagraph || element.tagName === 'p';
    for (const child of childrenOf(element)) waiting.push({ element: child, lang, isInParagraph });
  }
  return found.sort((a, b) => placeOf(a.element).startOffset - placeOf(b.element).startOffset);
};
