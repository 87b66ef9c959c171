import { isWhole, itemsOf } from './checks.js';
import { refuse } from './errors.js';
import { range, sum } from './lists.js';

export interface Throw {
  dice: readonly number[];
  total: number;
  /** The first two dice match. */
  double: boolean;
}

export const FACES: readonly number[] = range(1, 6);
export const TOTALS: readonly number[] = range(2, 12);

/** How many of the 36 throws of two dice make this total. */
export const waysOfTotal = (total: number): number => 6 - Math.abs(total - 7);

export const toThrow = (dice: readonly number[]): Throw => ({
  dice,
  total: sum(dice),
  double: dice[0] === dice[1],
});

const throwsByDiceCount: Throw[][] = [];

/** The first die changes fastest. Game codes number the throws in this order. */
const everyFall = (count: number): number[][] =>
  count ? FACES.flatMap((last) => everyFall(count - 1).map((dice) => [...dice, last])) : [[]];

/** Every throw of `count` dice. All are equally likely. */
export const allThrows = (count: number): readonly Throw[] =>
  (throwsByDiceCount[count] ??= everyFall(count).map(toThrow));

export const isThrowOf = (count: number, dice: unknown): dice is number[] => {
  const faces = itemsOf(dice);
  return faces.length === count && faces.every((face) => isWhole(face, 1, 6));
};

export const checkDice = (dice: unknown, count: number): number[] =>
  isThrowOf(count, dice) ? [...dice] : refuse('dice', `${count} faces a throw, each from 1 to 6`, dice);
