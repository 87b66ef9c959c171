import type { Format } from '../format.js';
import type { SomeMessages, WholeTranslation } from './messages.js';

export type MessageSource = SomeMessages | ((format: Format) => SomeMessages);

interface Registry {
  /** Later entries override earlier ones. */
  sources: [code: string, source: MessageSource][];
  listeners: Set<() => void>;
}

// On the global object, so that a language module and any copy of the element meet in either loading order.
const KEY = Symbol.for('help-your-neighbor.messages');

export const registry = (): Registry =>
  ((globalThis as { [KEY]?: Registry })[KEY] ??= { sources: [], listeners: new Set() });

export const register = (code: string, source: MessageSource, position: number): void => {
  const { sources, listeners } = registry();
  sources.splice(position, 0, [code.toLowerCase(), source]);
  for (const listener of listeners) listener();
};

/** Adds a ready-made language beneath an author's own phrases, even if those came first. */
export const addTranslation = (code: string, translation: WholeTranslation): void => register(code, translation, 0);
