import { canShareWin } from '../../engine/odds/stakes.js';
import { hasPicks } from '../../engine/picks.js';
import type { Setup } from '../../engine/types.js';
import type { Language } from '../language.js';

/** What a game's figures take for granted, a sentence each. */
export const assumptionsOf = ({ messages: { charts } }: Language, setup: Setup, aboutWins = true): string[] =>
  [
    aboutWins && canShareWin(setup) && charts.splitWins,
    setup.rules.includes('claim') && charts.assumesClaims,
    hasPicks(setup) && charts.assumesPicks,
  ].filter((sentence) => sentence !== false);
