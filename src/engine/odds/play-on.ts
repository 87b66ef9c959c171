import { allThrows, type Throw } from '../dice.js';
import { times } from '../lists.js';
import { makeDuePicks } from '../picks.js';
import type { Words } from '../random.js';
import { throwDice } from '../step.js';
import type { GameState } from '../types.js';
import type { Variant } from '../variants/variant.js';

const tablesByDiceCount: Throw[][] = [];

/** A throw for each random byte but the few highest. One word then gives four throws, with no division. */
const tableOfThrows = (diceCount: number): Throw[] => {
  const throws = allThrows(diceCount);
  return times(256 - (256 % throws.length), (byte) => throws[byte % throws.length]);
};

export const throwsByByte = (diceCount: number): readonly Throw[] =>
  (tablesByDiceCount[diceCount] ??= tableOfThrows(diceCount));

/** A word of four bytes gives up to four throws. */
const throwFrom = (word: number, game: GameState, variant: Variant, throws: readonly Throw[]): void => {
  for (let shift = 0; shift < 32 && game.phase === 'playing'; shift += 8) {
    const byte = (word >> shift) & 255;
    if (byte < throws.length) throwDice(game, variant, throws[byte]);
  }
};

/** Plays until the game is over, or for about `limit` throws. Picks are made as a computer makes them. */
export const playOn = (game: GameState, variant: Variant, words: Words, limit = 1e9): void => {
  const throws = throwsByByte(variant.diceCount);
  for (let made = 0; made < limit && game.phase !== 'over'; made += 4) {
    if (game.phase === 'playing') throwFrom(words() | 0, game, variant, throws);
    else makeDuePicks(game);
  }
};
