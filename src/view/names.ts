import { DEFAULT_NAMES } from '../engine/setup.js';
import type { GameState } from '../engine/types.js';
import type { Language } from '../i18n/language.js';
import type { Who } from '../i18n/messages.js';

/** Enough to put a game into words. */
export interface Telling extends Language {
  game: GameState;
}

const RIGHT_TO_LEFT_LETTER = /[\u0590-\u08ff]/;

export const whoIs = ({ game, messages, rightToLeft }: Telling, seat: number): Who => {
  const { name } = game.seats[seat];
  if (name === DEFAULT_NAMES[0] || name === messages.you) return { name: messages.you, you: true };
  // A name in the other direction is isolated, or it would reorder the sentence around it.
  return { name: RIGHT_TO_LEFT_LETTER.test(name) === rightToLeft ? name : `\u2068${name}\u2069`, you: false };
};

export const nameOf = (telling: Telling, seat: number): string => whoIs(telling, seat).name;

export const listNumbers = ({ formats }: Telling, numbers: readonly number[]): string =>
  formats.list(numbers.map(formats.number));
