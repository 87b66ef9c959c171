// A match whose moves are all known beforehand, and the places in it.
import { computersPick, isPickDue } from '../picks.js';
import { withMove } from './match.js';
import { applyMove, latestRound, replay } from './replay.js';
import type { MadeMove, Match, Round } from './types.js';

/** Plays the throws until they, or the game, run out. Picks are made as a computer makes them, and claims at once. */
export const withThrows = (dealt: Match, throws: readonly (readonly number[])[]): Match => {
  const position = replay(latestRound(dealt));
  const { game } = position;
  let match = dealt;
  const make = (move: MadeMove): void => {
    applyMove(position, move);
    match = withMove(match, move);
  };
  const makePicks = (): void => {
    while (isPickDue(game)) make({ type: 'pick', number: computersPick(game) });
  };
  for (const dice of throws) {
    makePicks();
    if (game.phase === 'over') break;
    make({ type: 'roll', dice, given: !!match.seed, claimAll: game.house.claim });
    makePicks();
  }
  return match;
};

/** The match as it stood after its first `count` moves. */
export const firstMoves = (match: Match, count: number): Match => {
  const rounds: Round[] = [];
  let left = count;
  for (const round of match.rounds) {
    rounds.push({ ...round, moves: round.moves.slice(0, left) });
    left -= round.moves.length;
    if (left <= 0) break;
  }
  return { ...match, rounds };
};
