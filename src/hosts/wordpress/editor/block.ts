// A block's attributes, between the post and the editor.
import { useEffect } from '@wordpress/element';
import { ODDS_ATTRIBUTES } from '../../../config/odds-config.js';
import { ATTRIBUTES } from '../../../config/table-config.js';
import { readTag } from '../../../config/tags.js';
import type { Texts } from '../../../config/texts.js';
import type { Setup } from '../../../engine/types.js';
import { plainContent } from '../../plain/plain-html.js';
import { escapeText } from '../../plain/write-html.js';
import { site } from './site.js';

export type TagName = 'help-your-neighbor' | 'help-your-neighbor-odds';

/** What a post holds. Its text has `&`, `<` and `>` as entities, which is how WordPress's filter would leave it. */
type Stored = Record<string, unknown> & { plain?: string; captions?: unknown[] };

export interface EditProps {
  attributes: Stored;
  setAttributes(changes: Stored): void;
}

export interface Block {
  tag: TagName;
  /** Each attribute that is text, as the writer typed it. */
  texts: Texts;
  captions: readonly string[];
  /** An empty text takes its attribute away. The plain version follows, in the same step of Undo. */
  change(texts: Texts, captions?: readonly string[]): void;
}

const unescapeText = (stored: unknown): string =>
  typeof stored === 'string' ? stored.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&') : '';

export const langOf = ({ lang }: Texts): string => lang || site.lang;

/** Those of a block's texts that are its element's attributes. */
export const attributesOf = (tag: TagName, texts: Texts): Texts => {
  const names: readonly string[] = tag === 'help-your-neighbor' ? ATTRIBUTES : ODDS_ATTRIBUTES;
  return Object.fromEntries(Object.entries(texts).filter(([name, text]) => text && names.includes(name)));
};

/** The set-up that the sidebar's choices give. A bad value stands at its default. */
export const setupOf = (tag: TagName, texts: Texts): Setup => {
  const { kind, config } = readTag(tag, attributesOf(tag, { ...texts, game: '' }));
  return kind === 'odds' ? config.setup : config.gameConfig.setup;
};

export const useBlock = (tag: TagName, { attributes, setAttributes }: EditProps): Block => {
  const { plain, captions: storedCaptions = [], ...others } = attributes;
  const texts = Object.fromEntries(Object.entries(others).map(([name, stored]) => [name, unescapeText(stored)]));
  const captions = storedCaptions.map(unescapeText);

  const change: Block['change'] = (changes, newCaptions) => {
    const next = { ...texts, ...changes };
    const written = (newCaptions ?? captions).flatMap((text, step) => (text.trim() ? [[step, text] as const] : []));
    setAttributes({
      ...Object.fromEntries(Object.entries(changes).map(([name, text]) => [name, text ? escapeText(text) : undefined])),
      ...(newCaptions && { captions: newCaptions.length ? newCaptions.map(escapeText) : undefined }),
      plain: plainContent(readTag(tag, attributesOf(tag, next)), {
        lang: langOf(next),
        captions: Object.fromEntries(written),
      }),
    });
  };

  // Only a new block gets one unasked. An old one keeps its wording until it is edited.
  useEffect(() => {
    if (!plain) change({});
  }, [plain]);
  return { tag, texts, captions, change };
};
