import { checkDice, toThrow } from './dice.js';
import { pickNumber } from './picks.js';
import { refuse } from './errors.js';
import type { GameEvent, Sink } from './events.js';
import { claimersAt } from './seats.js';
import { checkState } from './state/check-state.js';
import { checkPhase } from './state/phase.js';
import { claimCounters, throwDice } from './step.js';
import type { Action, GameState } from './types.js';
import { VARIANTS } from './variants/index.js';

export interface Move {
  state: GameState;
  events: GameEvent[];
}

/** Makes one move in place, on a state that can be trusted. It changes nothing if the action is refused. */
export const applyAction = (game: GameState, action: Action, sink?: Sink): void => {
  const variant = VARIANTS[game.variant];
  switch (action?.type) {
    case 'roll': {
      checkPhase(game, 'playing');
      const claimers = action.claimAll ? 0 : claimersAt(game);
      return throwDice(game, variant, toThrow(checkDice(action.dice, variant.diceCount)), sink, claimers);
    }
    case 'pick':
      return pickNumber(game, action.number, sink);
    case 'claim':
      checkPhase(game, 'playing');
      if (!Number.isInteger(action.seat) || !game.seats[action.seat]?.unclaimed) {
        refuse('claim', 'for a seat with counters to claim', action.seat);
      }
      return claimCounters(game, variant, action.seat, sink);
    default:
      refuse('action', 'of type roll, pick or claim', action);
  }
};

/** Makes one move. It leaves `state` as it was and draws no random numbers. */
export const play = (state: GameState, action: Action): Move => {
  const game = checkState(state);
  const events: GameEvent[] = [];
  applyAction(game, action, (event) => events.push(event));
  return { state: game, events };
};
