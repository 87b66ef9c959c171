// The ways in which a match begins, grows and shrinks. Each gives a new match.
import { clone, sum } from '../lists.js';
import { drawFrom, keyOf, streamOf } from '../random.js';
import { createGame, nextRound } from '../rounds.js';
import { distinctNames } from '../setup.js';
import type { Setup } from '../types.js';
import { latestRound, replay } from './replay.js';
import type { MadeMove, Match, Position, Round, Seed } from './types.js';

/** Each match on one seed has dice of its own, so it does not depend on where the one before was dropped. */
export const dealMatch = (setup: Setup, seed?: Seed): Match => {
  const key = seed && (seed.number > 1 ? keyOf(`#${seed.number}`, seed.key) : seed.key);
  const { drawn, stream } = drawFrom(key && streamOf(key), (random) => createGame(setup, random));
  return { rounds: [{ start: drawn, moves: [], stream }], seed };
};

/** `end` is where the match stands. It throws if no round is due. */
export const withNextRound = (match: Match, end: Position): Match => {
  const { drawn, stream } = drawFrom(end.stream, (random) => nextRound(end.game, random));
  return { ...match, rounds: [...match.rounds, { start: drawn, moves: [], stream }] };
};

const withLatestMoves = (match: Match, moves: readonly MadeMove[]): Match => ({
  ...match,
  rounds: [...match.rounds.slice(0, -1), { ...latestRound(match), moves }],
});

export const withMove = (match: Match, move: MadeMove): Match =>
  withLatestMoves(match, [...latestRound(match).moves, clone(move)]);

export const withPlayers = (match: Match, players: readonly string[]): Match => {
  const names = distinctNames(players);
  const rounds = match.rounds.map(({ start, ...round }) => {
    const seats = start.seats.map((seat, index) => ({ ...seat, name: names[index] }));
    return { ...round, start: { ...start, setup: { ...start.setup, players: [...players] }, seats } };
  });
  return { ...match, rounds };
};

export const countMoves = ({ rounds }: Match): number => sum(rounds.map(({ moves }) => moves.length));

/** A round that has only been dealt goes too. The match must have a move. */
export const withoutLatestMove = (match: Match): Match => {
  const { moves } = latestRound(match);
  return moves.length
    ? withLatestMoves(match, moves.slice(0, -1))
    : withoutLatestMove({ ...match, rounds: match.rounds.slice(0, -1) });
};

const withoutFirstMoves = (round: Round, count: number): Round => {
  const { game, stream } = replay({ ...round, moves: round.moves.slice(0, count) });
  return { start: game, moves: round.moves.slice(count), stream };
};

/** The same position and scores, reached by no more than `count` moves. */
export const keepLatestMoves = (match: Match, count: number): Match => {
  let spare = countMoves(match) - count;
  if (spare <= 0) return match;
  let first = 0;
  while (first < match.rounds.length - 1 && match.rounds[first].moves.length <= spare) {
    spare -= match.rounds[first++].moves.length;
  }
  return { ...match, rounds: [withoutFirstMoves(match.rounds[first], spare), ...match.rounds.slice(first + 1)] };
};
