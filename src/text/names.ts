import type { Cast } from '../config/cast.js';
import { DEFAULT_NAMES, SPARE_NAME, distinctNames } from '../engine/setup.js';
import type { GameState, Setup } from '../engine/types.js';
import type { Language } from './language.js';
import type { Who } from './messages/messages.js';

/** Enough to put a game into words. */
export interface Telling extends Language {
  game: GameState;
  /** Each seat, as the reader knows it. */
  seats: readonly Who[];
}

const [YOU, ...OTHER_DEFAULTS] = [...DEFAULT_NAMES, SPARE_NAME];
const RIGHT_TO_LEFT_LETTER = /[\u0590-\u08ff]/;
/** Marks that would turn the sentence round a name, and accents piled too high for a line. */
const UNRULY = /[\u202a-\u202e\u2066-\u2069]|(\p{M}{3})\p{M}+/gu;
const LONGEST_IN_A_SENTENCE = 16;

const tamed = (name: string): string => name.replace(UNRULY, '$1');

/** Default names are the language's own, a computer is never You, and no two seats share a name. */
export const seatsOf = (
  { messages, formats }: Language,
  { players, humans }: Setup,
  { typed }: Pick<Cast, 'typed'>,
): Who[] => {
  const names = players.map((name, seat) => {
    if (name === YOU) return seat < humans ? messages.you : messages.names[OTHER_DEFAULTS.indexOf(SPARE_NAME)];
    return tamed(typed.includes(name) ? name : (messages.names[OTHER_DEFAULTS.indexOf(name)] ?? name));
  });
  return distinctNames(names, formats.number).map((name, seat) => ({
    name,
    you: name === messages.you && seat < humans,
  }));
};

/** For sentences on the table itself, which have little room. */
export const withShortNames = <Teller extends Telling>(telling: Teller): Teller => {
  const short = telling.seats.map(({ name }) => {
    const letters = [...name];
    return letters.length > LONGEST_IN_A_SENTENCE ? `${letters.slice(0, 12).join('')}…` : name;
  });
  return {
    ...telling,
    seats: distinctNames(short, telling.formats.number).map((name, seat) => ({ ...telling.seats[seat], name })),
  };
};

/** A name in the other direction is isolated, or it would reorder the sentence around it. */
export const whoIs = ({ seats, rightToLeft }: Omit<Telling, 'game'>, seat: number): Who => {
  const who = seats[seat];
  const fitsIn = who.you || RIGHT_TO_LEFT_LETTER.test(who.name) === rightToLeft;
  return fitsIn ? who : { ...who, name: `\u2068${who.name}\u2069` };
};

export const nameOf = (telling: Omit<Telling, 'game'>, seat: number): string => whoIs(telling, seat).name;

export const listNumbers = ({ formats }: Language, numbers: readonly number[]): string =>
  formats.list(numbers.map(formats.number));
