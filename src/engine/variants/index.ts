import { sum } from '../lists.js';
import { cardAndDice } from './card-and-dice.js';
import { counters } from './counters.js';
import { threeDice } from './three-dice.js';
import { twoDice } from './two-dice.js';

/** Game codes number the games, so a new one goes at the end. */
export const VARIANTS = {
  'two-dice': twoDice,
  'three-dice': threeDice,
  'card-and-dice': cardAndDice,
  counters,
};

export type VariantName = keyof typeof VARIANTS;

export const VARIANT_NAMES = Object.keys(VARIANTS) as readonly VariantName[];

export const waysOfHand = (variant: VariantName, hand: readonly number[]): number =>
  sum(hand.map(VARIANTS[variant].ways));
