import { existsSync, readFileSync, statSync } from 'node:fs';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';

/** The endings that servers look for beside a page. Node 20 cannot unpack Zstandard. */
const UNPACKERS = { '.gz': gunzipSync, '.br': brotliDecompressSync, '.zst': undefined };

/** Compressors give a copy its page's time, some of them only to the second. */
const secondOf = (path: string): number => Math.floor(statSync(path).mtimeMs / 1000);

/** The compressed copies beside a page that no longer say what it does. */
export const staleCopiesOf = (path: string, html: string, isChanged: boolean): string[] =>
  Object.entries(UNPACKERS).flatMap(([ending, unpack]) => {
    const copy = path + ending;
    if (!existsSync(copy)) return [];
    if (!unpack) return isChanged || secondOf(copy) < secondOf(path) ? copy : [];
    const page = Buffer.from(html);
    try {
      return unpack(readFileSync(copy), { maxOutputLength: page.length }).equals(page) ? [] : copy;
    } catch {
      // It is longer than the page, or damaged.
      return copy;
    }
  });
