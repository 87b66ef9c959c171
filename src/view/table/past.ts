import type { Throw } from '../../engine/dice.js';
import type { GameEvent } from '../../engine/events.js';
import type { GameState } from '../../engine/types.js';

/** What one move did. It is put into words when shown, as the language may change. */
export interface LogEntry {
  events: readonly GameEvent[];
  /** By seat, the counters that the move left to be claimed. */
  unclaimed: readonly number[];
  /** A throw that moved nothing, and left nothing to claim. */
  idle: boolean;
  opensDraft?: boolean;
  /** A throw after which the roller must pick. */
  leavesChoice?: boolean;
  /** Under `no-ties`, a win that would have been shared. */
  brokeTie?: boolean;
}

/** What the view may know of the game so far. */
export interface Past {
  /** The draft and the deal. */
  readonly opening: readonly LogEntry[];
  /** The earliest moves are no longer kept. */
  readonly dropped: boolean;
  readonly moves: readonly LogEntry[];
  readonly latest: LogEntry;
  /** The position before the latest move. */
  readonly before: GameState;
  /** The latest move was made just now, and not jumped to. */
  readonly isLive: boolean;
  readonly lastThrow: Throw | undefined;
}
