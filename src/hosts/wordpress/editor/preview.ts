// The real element, in the editor's canvas.
import { createElement as h, useEffect, useRef, type Component, type Rendered } from '@wordpress/element';
import type { Texts } from '../../../config/texts.js';
import type { Block } from './block.js';
import { loadElement, site } from './site.js';
import { attributesOf, langOf } from './stored.js';

interface LiveProps {
  block: Block;
  attributes: Texts;
  children?: Rendered;
  /** Called once, for its listeners. */
  onCreate?(element: HTMLElement): void;
}

/** A writer's trial games are not kept, and do not count in their record. */
const LEAVES_NO_TRACE = { save: 'none', share: 'off' };

export const LiveElement: Component<LiveProps> = ({ block: { tag }, attributes, children, onCreate }) => {
  const ref = useRef<HTMLElement | null>(null);
  const lang = langOf(attributes);
  useEffect(() => {
    if (ref.current) onCreate?.(ref.current);
  }, []);
  useEffect(() => {
    if (ref.current) loadElement(ref.current.ownerDocument, lang);
  }, [lang]);
  const { felt, accent, accentText } = attributes;
  const style = { '--hyn-felt': felt, '--hyn-accent': accent, '--hyn-accent-text': accentText };
  return h(
    tag,
    { ...site.usual[tag], ...attributesOf(tag, { ...attributes, ...LEAVES_NO_TRACE }), lang, style, ref },
    children,
  );
};

const child = (tag: string, slot: string, text = ''): Rendered => !!text.trim() && h(tag, { slot, key: slot }, text);

/** The block as readers will get it. */
export const preview = (block: Block, onCreate?: LiveProps['onCreate']): Rendered => {
  const { attributes, captions } = block;
  return h(LiveElement, { block, attributes, onCreate }, [
    child('h2', 'heading', attributes.heading),
    child('p', 'result', attributes.result),
    ...captions.map((text, step) => child('p', `step-${step}`, text)),
  ]);
};
