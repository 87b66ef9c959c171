import { readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { getSystemErrorMap } from 'node:util';

const SKIPPED_FOLDER = /^(node_modules|\.git)$/;

// The mark at the start of a file is kept as a character, so that it is written back.
const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

export const readText = (path: string): string => utf8.decode(readFileSync(path));

export const isMarkdown = (path: string): boolean => /\.(mdx?|markdown)$/i.test(path);

/** Links inside a folder are not followed: they may loop, or lead out of the site. */
const pagesIn = (folder: string): string[] =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return SKIPPED_FOLDER.test(entry.name) ? [] : pagesIn(path);
    return entry.isFile() && /\.html?$/i.test(entry.name) ? path : [];
  });

/** A file itself, whatever its name, or the HTML files in and below a folder. */
export const pagesAt = (path: string): string[] => (statSync(path).isDirectory() ? pagesIn(path).sort() : [path]);

/** Why a file could not be read or written. Any other error is a bug, and goes on. */
export const describeFailure = (error: unknown): string => {
  const { code, errno = 0 } = error as NodeJS.ErrnoException;
  if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA') return 'it is not UTF-8, so it was left as it is.';
  const [, reason] = getSystemErrorMap().get(errno) ?? [];
  if (!reason) throw error;
  return `${reason}.`;
};
