import { allThrows, type Throw } from '../dice.js';
import { sum } from '../lists.js';
import { VARIANTS, type VariantName } from '../variants/index.js';

/** A total or a face, and how it comes up. */
export interface NumberOdds {
  number: number;
  ways: number;
  /** Its share of all the totals, or all the faces, that are thrown. */
  chance: number;
  /** The throws that make a total; for a face, that one die. */
  throws: readonly Throw['dice'][];
}

export const numberOdds = (variant: VariantName): NumberOdds[] => {
  const { numbers, ways, adds, diceCount } = VARIANTS[variant];
  const throws = allThrows(adds ? diceCount : 1);
  return numbers.map((number) => ({
    number,
    ways: ways(number),
    chance: ways(number) / sum(numbers.map(ways)),
    throws: throws.filter(({ total }) => total === number).map(({ dice }) => dice),
  }));
};

/** Counts what a throw shows, by number. */
export const countThrow = (seen: number[], variant: VariantName, roll: Throw): void => {
  for (const number of VARIANTS[variant].read(roll)) seen[number] = (seen[number] ?? 0) + 1;
};
