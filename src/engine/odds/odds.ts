import { makeDuePicks } from '../picks.js';
import { RULE_TRAITS } from '../house-rules.js';
import { winShare } from '../seats.js';
import { checkState } from '../state/check-state.js';
import { claimCounters } from '../step.js';
import type { GameState } from '../types.js';
import { VARIANTS } from '../variants/index.js';
import { sampledOdds } from './sampled.js';
import type { Odds, OddsWork } from './types.js';
import { finish } from './work.js';

function* workOut(game: GameState): OddsWork {
  const variant = VARIANTS[game.variant];
  makeDuePicks(game);
  for (let seat = 0; seat < game.seats.length; seat++) {
    if (game.seats[seat].unclaimed) claimCounters(game, variant, seat);
  }

  if (game.phase === 'over') {
    return { win: game.seats.map((_, seat) => winShare(game, seat)), rolls: 0, exact: true, error: 0 };
  }
  const staysExact = game.setup.rules.every((rule) => RULE_TRAITS[rule].keepsOddsExact);
  const method = (staysExact && variant.exactOdds) || sampledOdds;
  return yield* method(game, variant);
}

/** `odds()` for a caller that must not block: drive it with `next()`, and drop it at any time. */
export const oddsInSlices = (state: GameState): OddsWork => workOut(checkState(state));

/** Each seat's chance to win from here, if people pick and claim as computers do. */
export const odds = (state: GameState): Odds => finish(oddsInSlices(state));
