import { checkWhole } from '../checks.js';
import { allThrows } from '../dice.js';
import { sum } from '../lists.js';
import { emptyTable, layTable } from '../rounds.js';
import { checkState } from '../state/check-state.js';
import type { GameState, Setup } from '../types.js';
import { VARIANTS, waysOfHand } from '../variants/index.js';
import { stakeOf } from './stakes.js';

export interface HandOdds {
  /** The chance that a throw brings the seat closer to 0. */
  hit: number;
  /** The mean number of rolls that it takes to shed a chip; Infinity for an empty hand. */
  rollsPerChip: number;
}

/** For every throw, how many steps it is worth to the seat. */
const hitsOf = (game: GameState, seat: number): number[] => {
  const variant = VARIANTS[game.variant];
  return allThrows(variant.diceCount).map((roll) => variant.hits(game, roll, seat));
};

/** `handOdds` for a state that can be trusted. */
export const paceOf = (game: GameState, seat: number): HandOdds => {
  const hits = hitsOf(game, seat);
  return { hit: sum(hits.map((steps) => Math.min(1, steps))) / hits.length, rollsPerChip: hits.length / sum(hits) };
};

export const handOdds = (state: GameState, seat: number): HandOdds => {
  const game = checkState(state);
  return paceOf(game, checkWhole('seat', seat, 0, game.seats.length - 1));
};

/** A last throw may be worth more than is left, so this can be more than `left` times the rolls for one. */
const rollsToShed = (hits: readonly number[], left: number): number => {
  const useful = hits.filter(Boolean);
  const rolls = [0];
  while (rolls.length <= left)
    rolls.push((hits.length + sum(useful.map((steps) => rolls.at(-steps) ?? 0))) / useful.length);
  return rolls[left];
};

export interface LoneHand extends HandOdds {
  ways: number;
  /** The mean rolls to shed all its chips. Undefined where its pace changes, or chips come back. */
  rollsToShed: number | undefined;
}

/** The figures of a hand at a seat, whatever the other hands are. In a game without a deal, the set-up must give them all. */
export const loneHand = (setup: Setup, seat: number, hand: readonly number[]): LoneHand => {
  const { dealer } = VARIANTS[setup.variant];
  const game = emptyTable(setup);
  layTable(game, dealer ? setup.players.map((_, other) => (other === seat ? hand : [])) : (setup.hands ?? undefined));
  const isSteady = dealer && stakeOf(setup) === 'win' && !game.house['pass-the-pot'];
  return {
    ...paceOf(game, seat),
    ways: waysOfHand(setup.variant, hand),
    rollsToShed: isSteady ? rollsToShed(hitsOf(game, seat), setup.chips[seat]) : undefined,
  };
};
