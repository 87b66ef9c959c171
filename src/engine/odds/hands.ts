import { checkWhole } from '../checks.js';
import { allThrows } from '../dice.js';
import { sum } from '../lists.js';
import { checkState } from '../state/check-state.js';
import type { GameState } from '../types.js';
import { VARIANTS } from '../variants/index.js';

export interface HandOdds {
  /** The chance that a throw brings the seat closer to 0. */
  hit: number;
  /** The mean number of rolls that it takes to shed a chip; Infinity for an empty hand. */
  rollsPerChip: number;
}

/** `handOdds` for a state that can be trusted. */
export const paceOf = (game: GameState, seat: number): HandOdds => {
  const variant = VARIANTS[game.variant];
  const hits = allThrows(variant.diceCount).map((roll) => variant.hits(game, roll, seat));
  return { hit: sum(hits.map((steps) => Math.min(1, steps))) / hits.length, rollsPerChip: hits.length / sum(hits) };
};

export const handOdds = (state: GameState, seat: number): HandOdds => {
  const game = checkState(state);
  return paceOf(game, checkWhole('seat', seat, 0, game.seats.length - 1));
};
