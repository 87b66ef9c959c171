import { allThrows } from '../dice.js';
import { sum } from '../lists.js';
import type { GameState } from '../types.js';
import type { Variant } from '../variants/variant.js';
import { exactLengths } from './lengths.js';
import { chancesByHits, seatSeries } from './series.js';
import type { OddsMethod } from './types.js';

/** For each count of hits, the chance to have survived them, and the chance that the next is the last. */
const survival = (left: number, doubleChance: number): { alive: number[]; last: number[] } => {
  const alive: number[] = [];
  const last: number[] = [];
  // By chips paid so far; a seat that has paid them all drops off the end.
  let paid = new Array<number>(left).fill(0);
  paid[0] = 1;
  for (let hits = 0; hits < left; hits++) {
    const before = paid;
    alive.push(sum(before));
    last.push(before[left - 1] + (before[left - 2] ?? 0) * doubleChance);
    paid = before.map(
      (_, chips) =>
        (chips > 0 ? before[chips - 1] * (1 - doubleChance) : 0) + (chips > 1 ? before[chips - 2] * doubleChance : 0),
    );
  }
  return { alive, last };
};

interface Runner {
  /** Its part of all throws. */
  share: number;
  alive: Float64Array;
  last: Float64Array;
  /** The fewest and the most hits that can finish it. */
  fewest: number;
  most: number;
}

const runnersOf = (game: GameState, variant: Variant): Runner[] => {
  const throws = allThrows(variant.diceCount);
  return game.seats.map(({ left }, seat) => {
    const prices = throws.map((roll) => variant.hits(game, roll, seat)).filter(Boolean);
    const share = prices.length / throws.length;
    const { alive, last } = survival(left, sum(prices) / prices.length - 1);
    return {
      share,
      alive: seatSeries(share, alive),
      last: seatSeries(share, last),
      fewest: Math.ceil(left / Math.max(...prices)),
      most: Math.ceil(left / Math.min(...prices)),
    };
  });
};

const stillOn = (runners: readonly Runner[]): number[] => chancesByHits(runners.map(({ alive }) => alive));

/** For games in which each throw hits exactly one seat, for one chip or two. */
export const exactTotals: OddsMethod = {
  *odds(game, variant) {
    const runners = runnersOf(game, variant);
    const win: number[] = [];
    for (const winner of runners) {
      yield;
      win.push(winner.share * sum(chancesByHits(runners.map((seat) => (seat === winner ? seat.last : seat.alive)))));
    }
    return { win, rolls: sum(stillOn(runners)), exact: true, error: 0 };
  },

  *lengths(game, variant) {
    yield;
    const runners = runnersOf(game, variant);
    const longest = sum(runners.map(({ most }) => most - 1)) + 1;
    return exactLengths(stillOn(runners).slice(0, longest), Math.min(...runners.map(({ fewest }) => fewest)), longest);
  },
};
