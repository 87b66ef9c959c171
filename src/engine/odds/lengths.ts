import { sum } from '../lists.js';

/** How many rolls a game takes. */
export interface Lengths {
  /** By number of rolls, the chance that it takes just so many. A tail of less than 1e-12 is left off. */
  chances: number[];
  mean: number;
  min: number;
  /** Infinity if there is no limit. If the figures are sampled, `min` and `max` are those that were seen. */
  max: number;
  exact: boolean;
  /** The standard error of `mean`; 0 if exact. */
  error: number;
}

export const NEGLIGIBLE = 1e-12;

const meanOf = (chances: readonly number[]): number => sum(chances.map((chance, rolls) => chance * rolls));

/** `survival[n]` is the chance that the game is still on after `n` rolls. */
export const exactLengths = (survival: readonly number[], min: number, max: number): Lengths => {
  const chances = [
    0,
    ...survival.map((chance, rolls) => (rolls + 1 < min ? 0 : Math.max(0, chance - (survival[rolls + 1] ?? 0)))),
  ];
  return { chances, mean: sum(survival), min, max, exact: true, error: 0 };
};

/** `counts[n]` games took `n` rolls. */
export const sampledLengths = (counts: readonly number[]): Lengths => {
  const games = sum(counts);
  const chances = counts.map((count) => count / games);
  const mean = meanOf(chances);
  const variance = sum(chances.map((chance, rolls) => chance * (rolls - mean) ** 2));
  const min = counts.findIndex((count) => count > 0);
  return { chances, mean, min, max: counts.length - 1, exact: false, error: Math.sqrt(variance / games) };
};

/** Exact lengths that each hold with some chance, as one. */
export const mixLengths = (parts: readonly { weight: number; lengths: Lengths }[]): Lengths => {
  const mixed: Lengths = { chances: [], mean: 0, min: Infinity, max: 0, exact: true, error: 0 };
  for (const { weight, lengths } of parts) {
    lengths.chances.forEach((chance, rolls) => (mixed.chances[rolls] = (mixed.chances[rolls] ?? 0) + weight * chance));
    mixed.mean += weight * lengths.mean;
    mixed.min = Math.min(mixed.min, lengths.min);
    mixed.max = Math.max(mixed.max, lengths.max);
  }
  return mixed;
};

/** Counts one more game of this length. */
export const countLength = (counts: number[], rolls: number): void => {
  while (counts.length <= rolls) counts.push(0);
  counts[rolls]++;
};
