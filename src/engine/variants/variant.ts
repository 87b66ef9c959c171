import type { Dealer } from '../deals/dealer.js';
import type { Throw } from '../dice.js';
import type { Sink } from '../events.js';
import type { OddsMethod } from '../odds/types.js';
import type { GameState } from '../types.js';

/** What the rest of the engine must know about a house rule. */
export interface RuleTraits {
  /** Its bit in a game code. A new rule takes the next free one, and none may ever change. */
  codeBit: number;
  /** The rules that it cannot be combined with. One of each pair is enough. */
  excludes?: readonly string[];
  /** Whether the game's exact method still holds under it. If not, the odds are sampled. */
  keepsOddsExact?: boolean;
  /** Whether a throw under it can leave the roller a choice. */
  givesChoice?: boolean;
}

/** One of the games. Its steps change the draft state that they are given. */
export interface Variant<Rule extends string = never> {
  diceCount: number;
  defaultChips: number;
  /** The house rules that fit it. */
  rules: Record<Rule, RuleTraits>;
  /** Whether the winners take the pot. */
  hasPrize: boolean;
  /** Whether the dice are added, or read one by one. */
  adds: boolean;
  /** The totals or faces that it reads from the dice. */
  numbers: readonly number[];
  /** A number's chance, in ways: out of 36 for a total, out of 6 for a face. */
  ways(number: number): number;
  /** The numbers that a throw shows. */
  read(roll: Throw): readonly number[];
  /** Absent if the game has no deal. */
  dealer?: Dealer;
  /** In a game with no deal, the numbers that every seat has under these house rules. */
  row?(rules: readonly string[]): readonly number[];
  /** How many steps towards 0 a throw is worth to a seat, on average over who might roll it. */
  hits(game: GameState, roll: Throw, seat: number): number;
  /** Adjusts a fresh table, on which each seat holds its chips and any hand, and has as many left as chips. */
  prepare?(game: GameState): void;
  /**
   * Applies a throw by `game.roller`. Under `claim`, the first `claimers` seats must claim what it gives them. It gives
   * the seat that throws next, unless the dice simply pass on, and sets the phase `choosing` if the roller has a choice.
   */
  applyThrow(game: GameState, roll: Throw, sink: Sink, claimers: number): number | void;
  /** The roller's choice, in a game that has one. The dice then pass on. */
  choice?: {
    options(game: GameState): readonly number[];
    make(game: GameState, number: number, sink: Sink): void;
  };
  /** Moves the counters that wait for a seat. */
  claim?(game: GameState, seat: number, sink: Sink): void;
  /** Runs when the game has ended, before the pot is handed over. */
  conclude?(game: GameState, sink: Sink): void;
  /** Refuses a state from outside, of a game under way, whose holdings and `left` do not fit together. */
  checkHoldings(game: GameState): void;
  /** Absent if the odds can only be sampled. */
  exactOdds?: OddsMethod;
}
