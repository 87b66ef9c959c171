import { defaultTreeAdapter, html, parse, type DefaultTreeAdapterTypes, type Token } from 'parse5';
import { TAG_NAME } from '../../config/tags.js';

export type SourceElement = DefaultTreeAdapterTypes.Element;

/** An element, with what it takes from those round it. */
export interface FoundElement {
  element: SourceElement;
  lang?: string;
  isInParagraph?: boolean;
}

export const childrenOf = ({ childNodes }: DefaultTreeAdapterTypes.ParentNode): SourceElement[] =>
  childNodes.filter((node) => defaultTreeAdapter.isElementNode(node));

export const attributeOf = ({ attrs }: SourceElement, name: string): string | undefined =>
  attrs.find((attribute) => attribute.name === name)?.value;

export const slotOf = (child: SourceElement): string => attributeOf(child, 'slot') ?? '';

export const childIn = (element: SourceElement, slot: string): SourceElement | undefined =>
  childrenOf(element).find((child) => slotOf(child) === slot);

/** Only elements that the parser makes up have no place, and those have no slot and are none of ours. */
export const placeOf = (element: SourceElement): Token.ElementLocation =>
  element.sourceCodeLocation as Token.ElementLocation;

/** A page's elements, as a browser would find them: none in a comment, a script, a code sample or a template. */
export const findElements = (page: string): FoundElement[] => {
  const found: FoundElement[] = childrenOf(parse(page, { sourceCodeLocationInfo: true })).map((element) => ({
    element,
  }));
  // Not by recursion, as a page of unclosed tags can nest deeper than the stack.
  for (const entry of found) {
    const { element } = entry;
    entry.lang = attributeOf(element, 'lang') || entry.lang;
    const isInParagraph = entry.isInParagraph || element.tagName === 'p';
    for (const child of childrenOf(element)) found.push({ element: child, lang: entry.lang, isInParagraph });
  }
  return found.filter(({ element }) => element.namespaceURI === html.NS.HTML);
};

export const tagsAmong = (elements: readonly FoundElement[]): FoundElement[] =>
  elements
    .filter(({ element }) => TAG_NAME.test(element.tagName))
    .sort((a, b) => placeOf(a.element).startOffset - placeOf(b.element).startOffset);
