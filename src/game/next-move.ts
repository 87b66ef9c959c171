// Who moves next, and when. The engine says whose turn it is; this says whether that takes a press or a wait.
import type { Speed } from '../config/choices.js';
import { stakeOf } from '../engine/odds/stakes.js';
import { computersPick, openPicks } from '../engine/picks.js';
import { hasNextRound } from '../engine/rounds.js';
import { isPersonsTurn } from '../engine/seats.js';
import type { GameState } from '../engine/types.js';
import { VARIANTS } from '../engine/variants/index.js';
import type { Press, Stage } from './stage.js';
import type { TableMatch } from './table-match.js';
import { TIMINGS } from './timings.js';

export interface FlowSettings {
  speed: Speed;
  autoplay: boolean;
  /** Computers wait for a claim however long it takes. */
  untimed: boolean;
  realDice: boolean;
  /** The reader is in another tab, or has scrolled away, so the clock for a claim stops. */
  isAway: boolean;
}

export interface Situation extends FlowSettings {
  match: TableMatch;
  /** A script has asked for a throw that has not landed yet. */
  hasQueuedThrow: boolean;
}

/** What happens next without a press, after `delay` milliseconds. */
export interface Plan {
  action: 'land' | 'moveOn' | 'takeTurn' | 'claim' | 'nextRound';
  delay: number;
}

/** The first seat with counters to claim, or -1. */
export const claimerIn = ({ seats }: GameState): number => seats.findIndex(({ unclaimed }) => unclaimed);

export const isReadersTurn = ({ match, autoplay }: Situation): boolean => isPersonsTurn(match.game) && !autoplay;

/** What the main button picks. A computer takes the most ways even where a hit is bad, as seeded games depend on that. */
export const pickAt = (game: GameState, autoplay: boolean): number => {
  if (autoplay || !isPersonsTurn(game) || stakeOf(game.setup) === 'win') return computersPick(game);
  const { ways } = VARIANTS[game.variant];
  return openPicks(game).reduce((safest, number) => (ways(number) < ways(safest) ? number : safest));
};

const isClaimOpen = ({ match, autoplay, hasQueuedThrow }: Situation): boolean =>
  claimerIn(match.game) >= 0 && !autoplay && !hasQueuedThrow;

/** The stage that a position calls for. Computers move only at a table that is running. */
export const stageFor = (situation: Situation, isRunning: boolean): Stage => {
  const { match, untimed, realDice, autoplay, hasQueuedThrow } = situation;
  if (match.isFigure) return { name: 'stepping' };
  if (match.game.phase === 'over') return { name: 'over' };
  if (hasQueuedThrow) return { name: 'automaticMove' };
  if (realDice && !autoplay && match.awaitsRollOff) return { name: 'rollingOff' };
  if (isReadersTurn(situation)) return { name: 'readersMove' };
  if (untimed && isClaimOpen(situation)) return { name: 'awaitingClaim' };
  return { name: isRunning ? 'automaticMove' : 'paused' };
};

/** The short rest that follows a move, if one does: after a win, or between two people. */
export const restAfter = (situation: Situation, press: Press | undefined): Stage | undefined => {
  const { match, speed, hasQueuedThrow } = situation;
  const { game, before } = match.history;
  // At `instant`, a rest is only there to stop a finger's second tap.
  if (speed === 'instant' && press !== 'pointer') return undefined;
  if (game.phase === 'over') return { name: 'celebrating' };
  const changesHands = press && !hasQueuedThrow && isReadersTurn(situation) && game.turn !== before.turn;
  return changesHands ? { name: 'handover' } : undefined;
};

/** How long a computer's throw is held back for a claim, while that clock runs. */
export const claimTimeAt = (stage: Stage, situation: Situation): number | undefined =>
  stage.name === 'automaticMove' && isClaimOpen(situation) && !situation.isAway
    ? TIMINGS[situation.speed].claim
    : undefined;

export const planAt = (stage: Stage, situation: Situation): Plan | undefined => {
  const { match, speed, autoplay, isAway } = situation;
  const timing = TIMINGS[speed];
  switch (stage.name) {
    case 'tumbling':
      return { action: 'land', delay: timing.tumble };
    case 'handover':
      return { action: 'moveOn', delay: timing.handover };
    case 'celebrating':
      return { action: 'moveOn', delay: timing.celebration };
    case 'over':
      return autoplay && hasNextRound(match.game) ? { action: 'nextRound', delay: timing.pause } : undefined;
    case 'automaticMove':
      if (autoplay && claimerIn(match.game) >= 0) return { action: 'claim', delay: 0 };
      if (isClaimOpen(situation)) return isAway ? undefined : { action: 'takeTurn', delay: timing.claim };
      return { action: 'takeTurn', delay: match.history.latest.idle ? timing.idle : timing.pause };
    default:
      return undefined;
  }
};
