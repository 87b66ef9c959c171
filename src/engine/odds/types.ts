import type { GameState } from '../types.js';
import type { Variant } from '../variants/variant.js';
import type { Lengths } from './lengths.js';
import type { Work } from './work.js';

export interface Odds {
  /** Each seat's chance to win from here. A shared win is split evenly, so they add up to 1. */
  win: number[];
  /** The mean number of rolls to go. */
  rolls: number;
  exact: boolean;
  /** The largest standard error in `win`; 0 if exact. */
  error: number;
}

export type OddsWork = Work<Odds>;

/** A way to work out a position that is being played. */
export interface OddsMethod {
  odds(game: GameState, variant: Variant): OddsWork;
  lengths(game: GameState, variant: Variant): Work<Lengths>;
}
