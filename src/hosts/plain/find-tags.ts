import { defaultTreeAdapter, html, parse, type DefaultTreeAdapterTypes, type Token } from 'parse5';
import { TAG_NAME } from '../../config/tags.js';

export type SourceElement = DefaultTreeAdapterTypes.Element;

/** An element, with what it takes from those round it. */
export interface FoundElement {
  element: SourceElement;
  lang?: string;
  isInParagraph?: boolean;
  isInLink?: boolean;
  /** It was written in a table but in no cell, so browsers put it before the table. */
  isBetweenCells?: boolean;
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
    const isInLink = entry.isInLink || element.tagName === 'a';
    let nextTableStart = Infinity;
    const children = childrenOf(element).reverse();
    const entries = children.map((child) => {
      const start = child.sourceCodeLocation?.startOffset ?? nextTableStart + 1;
      const isBetweenCells = entry.isBetweenCells || start > nextTableStart;
      if (child.tagName === 'table') nextTableStart = start;
      return { element: child, lang: entry.lang, isInParagraph, isInLink, isBetweenCells };
    });
    for (const child of entries.reverse()) found.push(child);
  }
  return found.filter(({ element }) => element.namespaceURI === html.NS.HTML);
};

export const tagsAmong = (elements: readonly FoundElement[]): FoundElement[] =>
  elements
    .filter(({ element }) => TAG_NAME.test(element.tagName))
    .sort((a, b) => placeOf(a.element).startOffset - placeOf(b.element).startOffset);
