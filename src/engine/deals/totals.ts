import { TOTALS, waysOfTotal } from '../dice.js';
import { ascending, sum } from '../lists.js';
import { shuffled } from '../random.js';
import type { Hands } from '../types.js';
import type { Dealer } from './dealer.js';

export const BALANCING_TRIES = 2000;

// prettier-ignore
export const EVEN_SPLITS: Record<number, Hands> = {
  2: [[2, 3, 4, 5, 6, 10], [7, 8, 9, 11, 12]],
  3: [[2, 3, 4, 7], [5, 6, 11, 12], [8, 9, 10]],
  4: [[2, 3, 7], [4, 8, 12], [5, 10, 11], [6, 9]],
  5: [[2, 3, 5], [4, 6], [7, 12], [8, 11], [9, 10]],
  6: [[2, 6], [3, 5], [4, 10], [8, 12], [9, 11], [7]],
};

/** Deals `numbers` one at a time round the table. */
const dealRound = (numbers: readonly number[], seats: number, firstDealt: number): number[][] => {
  const hands: number[][] = [];
  numbers.forEach((number, index) => (hands[(firstDealt + index) % seats] ??= []).push(number));
  return hands;
};

const isNearItsShare = (hand: readonly number[], seats: number): boolean =>
  Math.abs(sum(hand.map(waysOfTotal)) - 36 / seats) <= 1;

export const isBalanced = (hands: Hands): boolean => hands.every((hand) => isNearItsShare(hand, hands.length));

/** Each hand that suits a deal, taken alone. */
export const handsSuiting = (deal: 'random' | 'balanced' | 'even', seats: number): Hands => {
  if (deal === 'even') return EVEN_SPLITS[seats];
  const size = TOTALS.length / seats;
  let hands: Hands = [[]];
  for (const total of TOTALS) {
    hands = [...hands, ...hands.filter(({ length }) => length < size).map((hand) => [...hand, total])];
  }
  return hands.filter((hand) => hand.length > size - 1 && (deal === 'random' || isNearItsShare(hand, seats)));
};

/** Deals the totals 2 to 12. */
export const totalsDealer: Dealer = {
  allowsBlanks: false,
  dealtCount: () => TOTALS.length,
  deal(deal, seats, firstDealt, random) {
    for (let tries = 0; deal !== 'even' && tries < BALANCING_TRIES; tries++) {
      const hands = dealRound(shuffled(TOTALS, random), seats, firstDealt);
      if (deal === 'random' || isBalanced(hands)) return hands.map(ascending);
    }
    return shuffled(EVEN_SPLITS[seats], random);
  },
};
