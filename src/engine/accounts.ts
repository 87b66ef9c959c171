// What can be said of a finished game beyond its `win` event.
import type { WinDetail } from './events.js';
import { clone } from './lists.js';
import { applyAction } from './play.js';
import type { Action, GameState } from './types.js';
import { VARIANTS } from './variants/index.js';

/** The chips that a seat paid and won. Where seats pay each other, only the balance is known. Counters are never paid. */
export const accountFor = (game: GameState, { winners }: WinDetail, seat: number): { paid: number; won: number } => {
  const prize = winners.find((winner) => winner.seat === seat)?.prize ?? 0;
  const balance = VARIANTS[game.variant].hasPrize ? game.seats[seat].chips - prize - game.setup.chips[seat] : 0;
  return { paid: Math.max(0, -balance), won: prize + Math.max(0, balance) };
};

/** Every seat, best first: by the set's score, and then by this game. */
export const setStandings = ({ setup, scores }: GameState, { standings }: WinDetail): number[] => {
  const seats = standings.map(({ seat }) => seat);
  return setup.rounds > 1 ? seats.sort((a, b) => scores[b] - scores[a]) : seats;
};

/** Whether a move that ended a game under `no-ties` would have finished another seat too. */
export const brokeTie = (before: GameState, action: Action): boolean => {
  const game = clone(before);
  game.house['no-ties'] = false;
  applyAction(game, action);
  return game.winners.length > 1;
};
