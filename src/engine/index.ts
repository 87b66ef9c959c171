// The public engine. Whatever is exported here must keep working in every later release.
export { readCode, writeCode, type OpenedCode } from './code/code.js';
export { bestPick } from './picks.js';
export { GameError, type ErrorCode } from './errors.js';
export type {
  CoverDetail,
  DealDetail,
  GameEvent,
  GameEventDetails,
  MatchEndDetail,
  MissDetail,
  PayDetail,
  PickDetail,
  RollDetail,
  SeatRef,
  TakeDetail,
  UncoverDetail,
  WinDetail,
} from './events.js';
export type { HouseRule } from './house-rules.js';
export type { MadeMove, Match, Round } from './match/types.js';
export { dealOdds, dealOddsInSlices, type DealOdds } from './odds/deal-odds.js';
export type { HandResults } from './odds/hand-results.js';
export { handOdds, type HandOdds } from './odds/hands.js';
export type { Lengths } from './odds/lengths.js';
export { lengthOdds, odds, oddsInSlices } from './odds/odds.js';
export { MAX_GAMES, simulate, type SimulateOptions, type Simulation } from './odds/simulate.js';
export type { Odds, OddsWork } from './odds/types.js';
export { play, type Move } from './play.js';
export { createRandom, type Random } from './random.js';
export { createGame, nextRound } from './rounds.js';
export type { Action, Deal, GameOptions, GameState, Hands, Scoring, Seat, Setup } from './types.js';
export type { VariantName } from './variants/index.js';
