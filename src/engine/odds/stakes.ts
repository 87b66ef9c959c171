import type { GameState } from '../types.js';
import type { Odds } from './types.js';

/** What tells the seats apart: the chance to win or, where all but one share the win, to lose. */
export const stakeOf = ({ house }: GameState): 'win' | 'lose' => (house['pay-roller'] ? 'lose' : 'win');

/** Each seat's chance of what is at stake. They add up to 1. */
export const chancesAtStake = (game: GameState, { win }: Odds): number[] =>
  stakeOf(game) === 'win' ? win : win.map((share) => Math.max(0, 1 - share * (win.length - 1)));
