// The steps that `play()` and the simulator share. Each changes a draft state in place.
import type { Throw } from './dice.js';
import { endGame } from './ending.js';
import { seatRef, type Sink } from './events.js';
import { hasEnded, seatAfter } from './seats.js';
import type { GameState } from './types.js';
import type { Variant } from './variants/variant.js';

export const passDice = (game: GameState, seat: number, sink: Sink): void => {
  game.turn = seat;
  sink?.({ type: 'turn', ...seatRef(game, seat) });
};

export const throwDice = (game: GameState, variant: Variant, roll: Throw, sink?: Sink, claimers = 0): void => {
  game.roller = game.turn;
  game.rolls++;
  sink?.({ type: 'roll', ...seatRef(game, game.roller), dice: [...roll.dice], total: roll.total, count: game.rolls });
  const nextRoller = variant.applyThrow(game, roll, sink, claimers);
  if (hasEnded(game)) endGame(game, variant, sink);
  else if (game.phase === 'playing') passDice(game, nextRoller ?? seatAfter(game, game.roller), sink);
};

export const claimCounters = (game: GameState, variant: Variant, seat: number, sink?: Sink): void => {
  variant.claim?.(game, seat, sink);
  if (hasEnded(game)) endGame(game, variant, sink);
};
