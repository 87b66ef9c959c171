import { constants, isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { examinePage, mayHaveTags } from '../plain/fill-page.js';
import { Refusal } from './failure.js';

/** Parsing takes up to 200 times a page's size in memory. */
export const LIMIT_MB = 5;

/** A page's text, with any byte order mark, so that it is written back. None if the page has no game. */
export const readPage = (path: string): string | undefined => {
  const { size } = statSync(path);
  const tooLarge = (): Refusal => new Refusal(`it is over the limit of ${LIMIT_MB} MB`, 'Split it into smaller pages.');
  if (size > constants.MAX_STRING_LENGTH) throw tooLarge();
  const bytes = readFileSync(path);
  // A tag's name is ASCII in every encoding, but for the zeros that UTF-16 puts between its letters.
  const markup = bytes.toString('latin1').replaceAll('\0', '');
  if (!mayHaveTags(markup)) return undefined;
  if (size > LIMIT_MB * 2 ** 20) throw tooLarge();
  const text = bytes.toString();
  if (isUtf8(bytes) && mayHaveTags(text)) return text;
  const { tags, problems } = examinePage(markup);
  if (tags || problems.length) throw new Refusal('it is not UTF-8');
  return undefined;
};
