// A block in the editor. It is written only when the writer acts, so the editor's Undo is the whole of its history.
import { useBlockProps } from '@wordpress/block-editor';
import { useDispatch, useRegistry } from '@wordpress/data';
import { useRef } from '@wordpress/element';
import type { Texts } from '../../../config/texts.js';
import { choicesOf, edit, fit, type Fitted, type TagName } from '../../authoring/draft.js';
import { textOnAccent } from './accent-text.js';
import { readStored, storedChanges, type Content, type Stored } from './stored.js';

export interface EditProps {
  attributes: Stored;
  setAttributes(changes: Stored): void;
}

interface ChangeOptions {
  captions?: readonly string[];
  /** It goes on from the change before it, as a drag does, and shares its step of Undo. */
  isSameGesture?: boolean;
}

export interface Block extends Content, Pick<Fitted, 'setup' | 'second' | 'unfit'> {
  tag: TagName;
  /** What each control shows. Only the `attributes` are published. */
  choices: Texts;
  /** For the block's outermost element. */
  wrapperProps: object;
  /** One step of Undo, with all that is derived from it. A blank takes its choice away. */
  change(changes: Texts, options?: ChangeOptions): void;
}

export const useBlock = (tag: TagName, { attributes: stored, setAttributes }: EditProps): Block => {
  const wrapper = useRef<HTMLElement | null>(null);
  const { __unstableMarkLastChangeAsPersistent: endStep } = useDispatch('core/block-editor');
  const registry = useRegistry();
  const content = readStored(stored);
  const choices = choicesOf(tag, content);
  const { setup, second, unfit } = fit(tag, choices);

  const change: Block['change'] = (changes, { captions = content.captions, isSameGesture } = {}) => {
    const { attributes, aside } = edit(tag, content, changes);
    const accentText = attributes.accent && textOnAccent(attributes.accent, wrapper.current ?? document.body);
    // Told of the end of a step by itself, just after an Undo, the editor would add an empty one.
    registry.batch(() => {
      // It would take two changes of the same attributes for typing, and make one step of them.
      if (!isSameGesture) endStep();
      setAttributes({
        ...storedChanges(tag, content, { attributes, aside, captions }),
        accentText: accentText || undefined,
      });
    });
  };
  return { ...content, tag, choices, setup, second, unfit, change, wrapperProps: useBlockProps({ ref: wrapper }) };
};
