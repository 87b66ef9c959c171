import type { HouseRule } from './house-rules.js';
import type { VariantName } from './variants/index.js';

// Game codes number these choices, so a new one goes at the end.
export const DEALS = ['balanced', 'random', 'even', 'draft'] as const;
export const PHASES = ['draft', 'playing', 'over', 'choosing'] as const;
export const SCORINGS = ['wins', 'chips'] as const;

export type Deal = (typeof DEALS)[number];
export type Scoring = (typeof SCORINGS)[number];
export type Hands = readonly (readonly number[])[];

export interface GameOptions {
  variant?: VariantName;
  /** A count of seats, or their names. */
  players?: number | readonly string[];
  /** The same for every seat, or one number per seat. */
  chips?: number | readonly number[];
  /** How many seats, from the first, people play. */
  humans?: number;
  deal?: Deal;
  /** The numbers that each seat owns, in place of the deal; or the cards that it still shows. */
  hands?: Hands | null;
  rules?: readonly HouseRule[];
  ante?: number;
  /** Chips already in the pot. */
  pot?: number;
  /** The first roller: a seat index, or a way to choose one. */
  first?: number | 'random' | 'highest-roll';
  rounds?: number;
  scoring?: Scoring;
}

/** Options that have been checked, with every default filled in. They are valid options themselves. */
export interface Setup extends Required<GameOptions> {
  players: readonly string[];
  chips: readonly number[];
}

export interface Seat {
  name: string;
  /** Owned numbers or face-up cards, ascending. */
  numbers: readonly number[];
  /** Chips or counters in hand. */
  chips: number;
  /** Counters in the seat's own pot. */
  potted: number;
  /** What the seat races to bring to 0. */
  left: number;
  /** Counters that wait to be claimed before the next throw. */
  unclaimed: number;
}

/** A game at one moment, as plain JSON. */
export interface GameState {
  version: 1;
  variant: VariantName;
  setup: Setup;
  /** `setup.rules` as flags, which are quicker to ask in the simulator's inner loop. */
  house: Record<HouseRule, boolean>;
  /** `choosing` waits for the roller to pick, after a throw that left a choice. */
  phase: (typeof PHASES)[number];
  /** Counts from 1. */
  round: number;
  /** The seat that rolls, or picks, next. */
  turn: number;
  /** The seat that made the latest throw. */
  roller: number;
  /** The seat that rolls first this round. */
  first: number;
  /** The seat that is dealt to first this round. */
  firstDealt: number;
  /** The throws that chose the first roller, under `highest-roll`. */
  rollOff: { seat: number; dice: number[] }[];
  rolls: number;
  /** The common pot, or the centre under `pass-the-pot`. */
  pot: number;
  seats: Seat[];
  /** For each number, the seat that was dealt it, or -1. */
  owners: number[];
  /** Seats at 0, in the order in which they got there. */
  finished: number[];
  /** Empty until the game is over. */
  winners: number[];
  /** Null but for a finished game of `pay-roller`. */
  loser: number | null;
  /** Each seat's score in the set so far. */
  scores: number[];
}

export type Action =
  | {
      type: 'roll';
      dice: readonly number[];
      /** Under `claim`: people claim this throw at once, as computers do. */
      claimAll?: boolean;
    }
  | { type: 'pick'; number: number }
  | { type: 'claim'; seat: number };
