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

/** Throws until the game is over or a pick is due, or about `limit` times. A word's four bytes are used in turn. */
const throwOn = (game: GameState, variant: Variant, words: Words, limit: number): void => {
  const throws = throwsByByte(variant.diceCount);
  for (let drawn = 0, word = 0; drawn < limit && game.phase === 'playing'; drawn++) {
    word = drawn % 4 ? word >> 8 : words() | 0;
    const byte = word & 255;
    if (byte < throws.length) throwDice(game, variant, throws[byte]);
  }
};

/** Plays until the game is over, or for about `limit` throws. Picks are made as a computer makes them. */
export const playOn = (game: GameState, variant: Variant, words: Words, limit = 1e9): void => {
  const start = game.rolls;
  while (game.phase !== 'over' && game.rolls - start < limit) {
    if (game.phase === 'playing') throwOn(game, variant, words, limit);
    else makeDuePicks(game);
  }
};
