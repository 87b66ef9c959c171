import { allThrows } from '../dice.js';
import { sum, times } from '../lists.js';
import type { GameState } from '../types.js';
import type { Variant } from '../variants/variant.js';
import { NEGLIGIBLE, exactLengths } from './lengths.js';
import { chancesByHits, seatSeries, weighted } from './series.js';
import type { OddsMethod } from './types.js';

/** The throws that give each seat these hits. */
interface Outcome {
  hits: number[];
  chance: number;
}

const outcomesOf = (game: GameState, variant: Variant): Outcome[] => {
  const throws = allThrows(variant.diceCount);
  const outcomes = new Map<string, Outcome>();
  for (const roll of throws) {
    const hits = game.seats.map((_, seat) => variant.hits(game, roll, seat));
    const chanceSoFar = outcomes.get(hits.join())?.chance ?? 0;
    outcomes.set(hits.join(), { hits, chance: chanceSoFar + 1 / throws.length });
  }
  return [...outcomes.values()];
};

/** The chance that a throw makes 0, 1, 2... hits in all. */
const stepChancesOf = (outcomes: readonly Outcome[], diceCount: number): number[] =>
  times(diceCount + 1, (step) => sum(outcomes.map(({ hits, chance }) => (sum(hits) === step ? chance : 0))));

/** How often a throw starts with 0, 1, 2... hits made in all. A throw of blanks stays where it is. */
const visitsByHits = (stepChances: readonly number[], count: number): number[] => {
  const visits: number[] = [];
  for (let made = 0; made < count; made++) {
    const arrivals = stepChances.map((chance, step) => (step && step <= made ? chance * visits[made - step] : 0));
    visits.push((made ? sum(arrivals) : 1) / (1 - stepChances[0]));
  }
  return visits;
};

/** Every group of seats, the empty one aside, that a throw could finish together. */
const possibleWinners = (hits: readonly number[]): number[][] =>
  hits
    .reduce<number[][]>(
      (groups, count, seat) => (count ? groups.flatMap((group) => [group, [...group, seat]]) : groups),
      [[]],
    )
    .slice(1);

/** By the hits made in all, the chance that each seat's distance from 0 passes the test. */
const chancesWhere = ({ seats }: GameState, test: (left: number, seat: number) => boolean): number[] => {
  const ownedFaces = sum(seats.map((seat) => seat.numbers.length));
  const series = seats.map(({ left, numbers }, seat) => {
    const passes = times(left, (made) => Number(test(left - made, seat)));
    return seatSeries(numbers.length / ownedFaces, passes);
  });
  return chancesByHits(series);
};

/** For games in which each die hits one seat or none. */
export const exactFaces: OddsMethod = {
  /** It sums over every last throw, and who it finishes. */
  *odds(game, variant) {
    const outcomes = outcomesOf(game, variant);
    const visits = visitsByHits(stepChancesOf(outcomes, variant.diceCount), sum(game.seats.map((seat) => seat.left)));
    const win = game.seats.map(() => 0);
    for (const { hits, chance } of outcomes) {
      for (const winners of possibleWinners(hits)) {
        yield;
        const endsHere = chancesWhere(game, (left, seat) => left <= hits[seat] === winners.includes(seat));
        for (const seat of winners) win[seat] += (chance * weighted(endsHere, visits)) / winners.length;
      }
    }
    return {
      win,
      rolls: weighted(
        chancesWhere(game, () => true),
        visits,
      ),
      exact: true,
      error: 0,
    };
  },

  *lengths(game, variant) {
    const { diceCount } = variant;
    const steps = stepChancesOf(outcomesOf(game, variant), diceCount);
    const stillOn = chancesWhere(game, () => true);
    const survival: number[] = [];
    // The chance of each number of hits in all, after one more roll each time round.
    for (let made = [1]; weighted(stillOn, made) > NEGLIGIBLE;) {
      yield;
      const before = made;
      survival.push(weighted(stillOn, before));
      made = stillOn.map((_, hits) => sum(steps.map((chance, step) => chance * (before[hits - step] ?? 0))));
    }
    const shortest = Math.ceil(Math.min(...game.seats.map(({ left }) => left)) / diceCount);
    return exactLengths(survival, shortest, steps[0] ? Infinity : Math.ceil(stillOn.length / diceCount));
  },
};
