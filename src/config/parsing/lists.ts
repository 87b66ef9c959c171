// The attributes whose values are lists with a grammar of their own.
import { isWhole } from '../../engine/checks.js';
import { MAX_SEATS, MIN_SEATS } from '../../engine/limits.js';
import { range } from '../../engine/lists.js';
import { isFumbleOf } from './spelling.js';
import { NUMBER_WORDS, fold, splitBy, toJsonArray, toNumber, toNumbers, withPlainCommas } from './text.js';

const SEAT_WORDS = NUMBER_WORDS.slice(MIN_SEATS, MAX_SEATS + 1);

/** `2-6`, `4 players`, `two to six` and `fuor` are failed counts, not names, and so is a script's stray value. */
const isCount = (text: string): boolean =>
  /^([+-]?\p{Nd}|\{|(true|false|NaN)$)/u.test(text) ||
  typeof toNumber(text.split(/[ -]/)[0]) === 'number' ||
  SEAT_WORDS.some((word) => isFumbleOf(fold(text), word));

/** A count, or a list of names. */
export const toPlayers = (text: string): unknown => {
  const items = splitBy(withPlainCommas(text).replace(/^\[(.*)]$/, '$1'), /[,;/|]/);
  // Only the last item can hold the list's "and", which leaves room for "Mum and Dad, Ana".
  const names = [...items.slice(0, -1), ...splitBy(items.at(-1) ?? '', /(?:^| )(?:and|&) /i)];
  const isFailedCount =
    names.length === 1 ? isCount(names[0]) : names.every((name) => typeof toNumber(name) === 'number');
  return toJsonArray(text) ?? (isFailedCount ? toNumber(text) : names);
};

/** JSON, or else groups of numbers. An array's items may be text as well. */
const toGroups = (text: string, split: (text: string) => string[], read: (group: string) => unknown[]): unknown[] =>
  (toJsonArray(text) ?? split(fold(text).replace(/ ?([+-]) ?/g, '$1'))).map((group) =>
    Array.isArray(group) ? group.map(toNumber) : typeof group === 'string' ? read(group) : group,
  );

const COURT_CARDS = new Map(Object.entries({ j: 11, jack: 11, q: 12, queen: 12 }));

/** `1-3` is a range where seats own faces. Elsewhere, and in `1-3-5`, a hyphen only joins numbers. */
export const toHands = (text: string, allowRanges: boolean): unknown[] => {
  const readItem = (item: unknown): unknown[] => {
    if (typeof item !== 'string') return [item];
    const numbers = item.split('-').map((word) => COURT_CARDS.get(fold(word)) ?? toNumber(word));
    const [from, to] = numbers;
    return allowRanges && numbers.length === 2 && isWhole(from, 1, 6) && isWhole(to, from + 1, 6)
      ? range(from, to)
      : numbers;
  };
  return toGroups(
    text,
    // An empty hand between two marks is kept, to be refused.
    (hands) => (/[/;|]/.test(hands) ? hands.replace(/[/;|]$/, '').split(/[/;|]/) : splitBy(hands, /,|&|\band\b/)),
    (hand) => toNumbers(hand).flatMap(readItem),
  );
};

/** `3+5, 1+4`, `3+5 1+4` or `3 5, 1 4`. */
export const toThrows = (text: string): unknown[] =>
  toGroups(
    text,
    (throws) => splitBy(throws, /[+-]/.test(throws) ? /[ ,;/|&]|\band\b/ : /[,;/|]/),
    (faces) => toNumbers(faces.replace(/(\w)[+-](?=\w)/g, '$1 ')),
  );
