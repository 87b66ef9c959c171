// Makes the element that a query asks for.
import { slotNotices } from '../../config/hints.js';
import { misspeltAttributes } from '../../config/parsing/misspelt.js';
import type { Texts } from '../../config/texts.js';
import type { BaseElement } from '../../elements/shared/base-element.js';

/** The names that give a child's text. A slip such as `step2` or `headng` makes a child too, for which the element has a notice. */
const isSlot = (name: string): boolean => /^(heading|logo|result)$/.test(name) || slotNotices([name]).length > 0;

/** Only its own attributes are set, and slips for them, so that a query cannot set a handler or a style. */
const attributesFor = (tag: string, query: Texts): string[] => {
  const known = (customElements.get(tag) as typeof BaseElement).observedAttributes;
  const slips = misspeltAttributes(query, known).map(({ attribute }) => attribute);
  return [...known, 'lang', ...slips.filter((name) => /^[a-z][\w-]*$/.test(name))].filter((name) => name in query);
};

export const createElement = (query: Texts): BaseElement => {
  const tag = 'show' in query ? 'help-your-neighbor-odds' : 'help-your-neighbor';
  const element = document.createElement(tag);
  for (const name of attributesFor(tag, query)) element.setAttribute(name, query[name] ?? '');
  for (const [slot, textContent] of Object.entries(query).filter(([name]) => isSlot(name))) {
    element.append(Object.assign(document.createElement(slot === 'heading' ? 'h2' : 'p'), { slot, textContent }));
  }
  return element;
};
