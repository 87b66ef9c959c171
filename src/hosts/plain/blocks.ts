// What a plain version is made of. It is all text until it is written out.
import type { NumberTable } from '../../text/odds/figure.js';

export interface Item {
  text: string;
  /** The author's own words about it. */
  remark?: string;
}

export type Block =
  | { type: 'title' | 'paragraph' | 'remark'; text: string }
  | { type: 'link'; text: string; address: string }
  /** A list with a `start` is numbered. */
  | { type: 'list'; items: readonly Item[]; start?: number }
  | ({ type: 'table'; caption?: string } & NumberTable);

export const title = (text: string): Block => ({ type: 'title', text });

/** None where there is nothing to say. */
export const paragraph = (text: string | false | undefined): Block[] => (text ? [{ type: 'paragraph', text }] : []);

/** The author's own words. */
export const remark = (text: string | undefined): Block[] => (text ? [{ type: 'remark', text }] : []);

export const list = (texts: readonly string[]): Block[] =>
  texts.length ? [{ type: 'list', items: texts.map((text) => ({ text })) }] : [];

export const table = ({ heads, rows }: NumberTable, caption?: string): Block => ({
  type: 'table',
  caption,
  heads,
  rows,
});
