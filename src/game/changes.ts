import { seatRef, type GameEvent } from '../engine/events.js';
import type { GameState } from '../engine/types.js';
import type { TableMatch } from './table-match.js';

export interface RestoreDetail {
  reason: 'resume' | 'code' | 'undo';
  round: number;
  rolls: number;
}

export type FlowEvent = GameEvent | ({ type: 'restore' } & RestoreDetail);

/** Why a match was put on the table: it was dealt for the page's set-up or as a new game, or it was jumped to. */
export type Opening = 'setup' | 'newGame' | RestoreDetail['reason'];

/** What a game tells its listeners. */
export interface Change {
  /** `stage` leaves the position as it was. The deal of a set's next round counts as a `move`. */
  cause: Opening | 'move' | 'stage';
  events: readonly FlowEvent[];
  /** After an undo, the position that it took back. */
  undone?: GameState;
}

export const isOpening = ({ cause }: Change): boolean => cause !== 'move' && cause !== 'stage';

/** The page's own set-up and links open games too, and nobody has played by that. */
export const isPlayersAct = ({ cause }: Change): boolean => cause !== 'stage' && cause !== 'setup' && cause !== 'code';

export const eventsOnOpening = ({ game, history }: TableMatch, reason: Opening): readonly FlowEvent[] => {
  if (reason === 'setup' || reason === 'newGame') return history.latest.events;
  const restore = { type: 'restore', reason, round: game.round, rolls: game.rolls } as const;
  return game.phase === 'over' ? [restore] : [restore, { type: 'turn', ...seatRef(game, game.turn) }];
};
