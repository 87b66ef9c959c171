import type { GameState } from '../types.js';
import { waysOfHand } from '../variants/index.js';

/** How one kind of hand fared. */
export interface HandResults {
  /** How many such hands were dealt. */
  hands: number;
  /** The share of them that won. */
  win: number;
}

/** Adds `hands` more hands, which won `wins` games between them, to a running share. */
const withHands = (results: HandResults | null | undefined, hands: number, wins: number): HandResults => {
  const before = results?.hands ?? 0;
  return { hands: before + hands, win: ((results?.win ?? 0) * before + wins) / (before + hands) };
};

/** Wins by the kind of hand, over many deals. */
export class HandTally {
  /** By a hand's ways. */
  readonly byWays: Record<number, HandResults> = {};
  /** Hands with fewer numbers than another at their table; null if there were none. */
  shortHand: HandResults | null = null;

  /** Credits the hands on this table with so many games, and each with its seat's `winsOf`. */
  add({ variant, seats }: GameState, games: number, winsOf: (seat: number) => number): void {
    seats.forEach(({ numbers }, seat) => {
      const ways = waysOfHand(variant, numbers);
      this.byWays[ways] = withHands(this.byWays[ways], games, winsOf(seat));
      const isShort = seats.some((other) => other.numbers.length > numbers.length);
      if (isShort) this.shortHand = withHands(this.shortHand, games, winsOf(seat));
    });
  }
}
