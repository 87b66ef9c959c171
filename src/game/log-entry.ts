import type { GameEvent, GameEventDetails } from '../engine/events.js';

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

export const findEvent = <Type extends GameEvent['type']>(
  { events }: LogEntry,
  type: Type,
): GameEventDetails[Type] | undefined =>
  events.find((event) => event.type === type) as GameEventDetails[Type] | undefined;
