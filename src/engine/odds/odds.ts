import { RULE_TRAITS } from '../house-rules.js';
import { makeDuePicks } from '../picks.js';
import { winShare } from '../seats.js';
import { checkState } from '../state/check-state.js';
import { claimCounters } from '../step.js';
import type { GameState, Setup } from '../types.js';
import { VARIANTS } from '../variants/index.js';
import type { Lengths } from './lengths.js';
import { sampled } from './sampled.js';
import type { Odds, OddsMethod, OddsWork } from './types.js';
import { finish, type Work } from './work.js';

/** Nothing where the game, or one of its house rules, leaves no exact method. */
export const exactMethodFor = ({ variant, rules }: Setup): OddsMethod | undefined =>
  rules.every((rule) => RULE_TRAITS[rule].keepsOddsExact) ? VARIANTS[variant].exactOdds : undefined;

/** A checked copy, on which the picks and claims that are due have been made as computers make them. */
const readyToThrow = (state: GameState): GameState => {
  const game = checkState(state);
  makeDuePicks(game);
  for (let seat = 0; seat < game.seats.length; seat++) {
    if (game.seats[seat].unclaimed) claimCounters(game, VARIANTS[game.variant], seat);
  }
  return game;
};

function* oddsOf(game: GameState): OddsWork {
  if (game.phase === 'over') {
    return { win: game.seats.map((_, seat) => winShare(game, seat)), rolls: 0, exact: true, error: 0 };
  }
  return yield* (exactMethodFor(game.setup) ?? sampled).odds(game, VARIANTS[game.variant]);
}

function* lengthsOf(game: GameState): Work<Lengths> {
  if (game.phase === 'over') return { chances: [1], mean: 0, min: 0, max: 0, exact: true, error: 0 };
  return yield* (exactMethodFor(game.setup) ?? sampled).lengths(game, VARIANTS[game.variant]);
}

/** `odds()` for a caller that must not block: drive it with `next()`, and drop it at any time. */
export const oddsInSlices = (state: GameState): OddsWork => oddsOf(readyToThrow(state));

/** Each seat's chance to win from here, if people pick and claim as computers do. */
export const odds = (state: GameState): Odds => finish(oddsInSlices(state));

/** The distribution of the number of rolls to go from here. */
export const lengthOdds = (state: GameState): Lengths => finish(lengthsOf(readyToThrow(state)));
