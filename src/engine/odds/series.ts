// Hits fall on the seats independently, so the chance of a condition on every seat's count of hits is a
// product of one exponential generating function per seat. docs/odds.md derives this.
import { sum } from '../lists.js';

/** Scales every term so that neither powers nor factorials overflow, up to 6 seats of 99. It cancels out. */
const SCALE = 200;

/** The terms of one seat: `weights[c]` is what `c` hits count for, and `share` is its part of all hits. */
export const seatSeries = (share: number, weights: readonly number[]): Float64Array => {
  let term = 1;
  return new Float64Array(weights).map((weight, hits) => {
    if (hits) term *= (SCALE * share) / hits;
    return term * weight;
  });
};

const multiply = (a: Float64Array, b: Float64Array): Float64Array => {
  const product = new Float64Array(a.length + b.length - 1);
  for (let i = 0; i < b.length; i++) {
    const factor = b[i];
    if (factor) for (let j = 0; j < a.length; j++) product[i + j] += factor * a[j];
  }
  return product;
};

/** By the number of hits made in all, the chance that every seat meets its condition. */
export const chancesByHits = (series: readonly Float64Array[]): number[] => {
  let allHits = 1;
  return [...series.reduce(multiply)].map((term, hits) => {
    if (hits) allHits *= SCALE / hits;
    return term / allHits;
  });
};

/** The sum of each chance times its weight. */
export const weighted = (chances: readonly number[], weights: readonly number[]): number =>
  sum(chances.map((chance, hits) => chance * (weights[hits] ?? 0)));
