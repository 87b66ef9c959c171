import { rulesOf } from '../house-rules.js';
import type { Setup } from '../types.js';
import { standardError } from './sampled.js';
import type { Odds } from './types.js';

/** What tells the seats apart: the chance to win or, where all but one share the win, to lose. */
export const stakeOf = ({ rules }: Setup): 'win' | 'lose' => (rules.includes('pay-roller') ? 'lose' : 'win');

/** Whether two seats can finish together and split a win. */
export const canShareWin = ({ variant, rules }: Setup): boolean =>
  rules.includes('finish-round') || (rulesOf(variant).includes('no-ties') && !rules.includes('no-ties'));

export interface Chance {
  chance: number;
  /** Its standard error; 0 if it is exact. */
  error: number;
}

const atStake = (setup: Setup, win: number): number =>
  stakeOf(setup) === 'win' ? win : Math.max(0, 1 - win * (setup.players.length - 1));

/** Each seat's chance of what is at stake. They add up to 1. */
export const chancesAtStake = (setup: Setup, { win, error }: Odds): Chance[] => {
  const errorAtStake = stakeOf(setup) === 'win' ? error : error * (win.length - 1);
  return win.map((share) => ({ chance: atStake(setup, share), error: errorAtStake }));
};

/** The same for a share of the wins in so many trials, or in none if it is exact. */
export const chanceAtStake = (setup: Setup, win: number, trials: number): Chance => {
  const chance = atStake(setup, win);
  return { chance, error: trials && standardError(chance, trials) };
};
