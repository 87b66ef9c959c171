import { checkChoice, isWhole, itemsOf } from './checks.js';
import { GameError, refuse } from './errors.js';
import type { HouseRule } from './house-rules.js';
import { MAX_SEATS, MIN_SEATS } from './limits.js';
import { ascending } from './lists.js';
import type { Hands } from './types.js';
import { VARIANTS, type VariantName } from './variants/index.js';

/** The number of seats that given hands ask for. */
export const seatsFor = (hands: unknown): number | undefined => {
  if (hands == null) return undefined;
  const { length } = itemsOf(hands);
  return isWhole(length, MIN_SEATS, MAX_SEATS) ? length : refuse('hands', '2 to 6 lists of numbers', hands);
};

const firstRepeat = (numbers: readonly number[]): number | undefined =>
  numbers.find((number, index) => numbers.indexOf(number) < index);

/** Hands that each make sense alone: some of the game's numbers, none twice. Two hands may overlap. */
export const checkEachHand = (hands: unknown, variant: VariantName, rules: readonly HouseRule[]): Hands => {
  const { numbers, row } = VARIANTS[variant];
  const allowed = row?.(rules) ?? numbers;
  return itemsOf(hands).map((hand) => {
    const held = ascending(itemsOf(hand).map((number) => checkChoice('hands', number, allowed)));
    if (!held.length) refuse('hands', 'lists of numbers, one for each seat', hands);
    const repeated = firstRepeat(held);
    if (repeated) throw new GameError('bad-hands', `hands must hold no number twice, but repeat ${repeated}.`);
    return held;
  });
};

/** Hands for a whole table. In a game with a deal, they must share out its numbers. */
export const checkHands = (given: unknown, variant: VariantName, rules: readonly HouseRule[], seats: number): Hands => {
  const { dealer, numbers } = VARIANTS[variant];
  if (itemsOf(given).length !== seats) refuse('hands', `${seats} lists of numbers, one for each seat`, given);
  const hands = checkEachHand(given, variant, rules);
  if (!dealer) return hands;

  const fail = (fault: string): never => {
    const howOften = dealer.allowsBlanks ? 'at most once' : 'once';
    const span = `${numbers[0]} to ${numbers.at(-1)}`;
    throw new GameError('bad-hands', `hands must hold each of ${span} ${howOften}, but ${fault}.`);
  };
  const held = hands.flat();
  const repeated = firstRepeat(held);
  if (repeated) fail(`repeat ${repeated}`);
  const missing = numbers.filter((number) => !held.includes(number));
  if (missing.length && !dealer.allowsBlanks) fail(`miss ${missing.join(', ')}`);
  return hands;
};
