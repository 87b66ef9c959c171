// What can be said of a finished game beyond its `win` event.
import type { WinDetail } from './events.js';
import { clone } from './lists.js';
import { applyAction } from './play.js';
import type { Action, GameState } from './types.js';
import { VARIANTS } from './variants/index.js';

/** The chips that a seat parted with, less those that it was paid. Counters are never paid. */
export const paidBy = (game: GameState, seat: number, prize: number): number =>
  VARIANTS[game.variant].hasPrize ? game.setup.chips[seat] - (game.seats[seat].chips - prize) : 0;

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
