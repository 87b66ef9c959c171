// A game code's body is a run of whole numbers, written in letters and digits alone so that no editor rewrites it.
import { GameError } from '../errors.js';
import { times } from '../lists.js';

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
/** A number ends with one of the first 46 digits, so a throw of two dice takes one. The other 16 may lead up to it. */
const LAST_DIGITS = 46;
const LEADING_DIGITS = DIGITS.length - LAST_DIGITS;

export const badCode = (fault: string): GameError =>
  new GameError('bad-code', `game must be a game code, but this one ${fault}.`);

export const writeNumber = (number: number): string => {
  let text = DIGITS[number % LAST_DIGITS];
  for (let rest = Math.floor(number / LAST_DIGITS); rest > 0; rest = Math.floor(rest / LEADING_DIGITS)) {
    text = DIGITS[LAST_DIGITS + (rest % LEADING_DIGITS)] + text;
  }
  return text;
};

export const writeNumbers = (...numbers: number[]): string => numbers.map(writeNumber).join('');

export const writeList = <Item>(items: readonly Item[], write: (item: Item) => string): string =>
  writeNumber(items.length) + items.map((item) => write(item)).join('');

/** Small numbers as the bits of one. */
export const writeSet = (members: readonly number[]): string =>
  writeNumber(members.reduce((bits, member) => bits + 2 ** member, 0));

/** Reads back, in order, what the functions above wrote. */
export class DigitReader {
  readonly #text: string;
  #at = 0;

  constructor(text: string) {
    this.#text = text;
  }

  get isAtEnd(): boolean {
    return this.#at === this.#text.length;
  }

  /** A number up to `max`. */
  number(max = Number.MAX_SAFE_INTEGER): number {
    for (let leading = 0; ;) {
      const digit = this.isAtEnd ? -1 : DIGITS.indexOf(this.#text[this.#at++]);
      const number = leading * LAST_DIGITS + digit;
      if (digit < 0 || (digit < LAST_DIGITS && number > max)) throw badCode('is damaged');
      if (digit < LAST_DIGITS) return number;
      leading = leading * LEADING_DIGITS + digit - LAST_DIGITS;
    }
  }

  choice<Choice>(choices: readonly Choice[]): Choice {
    return choices[this.number(choices.length - 1)];
  }

  /** An item takes at least one digit, so no list can be longer than the text. */
  list<Item>(read: () => Item): Item[] {
    return times(this.number(this.#text.length), read);
  }

  set(): number[] {
    const members: number[] = [];
    for (let bits = this.number(), member = 0; bits > 0; bits = Math.floor(bits / 2), member++) {
      if (bits % 2) members.push(member);
    }
    return members;
  }
}
