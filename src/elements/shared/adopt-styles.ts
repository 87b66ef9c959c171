import styleText from '../../view/styles.css';

// A constructed sheet passes a strict content security policy, but belongs to one document.
const sheets = new WeakMap<Document, CSSStyleSheet>();

/** Styles a shadow root in whichever document it is now. Lit's `static styles` would be lost in an iframe. */
export const adoptStyles = (root: ShadowRoot): void => {
  const { ownerDocument, adoptedStyleSheets: adopted } = root;
  // jsdom has no adopted sheets, and nothing to style.
  if (!ownerDocument.defaultView || !adopted) return;
  const sheet = sheets.get(ownerDocument) ?? new ownerDocument.defaultView.CSSStyleSheet();
  if (!sheets.has(ownerDocument)) sheet.replaceSync(styleText);
  sheets.set(ownerDocument, sheet);
  if (!adopted.includes(sheet)) root.adoptedStyleSheets = [sheet, ...adopted];
};
