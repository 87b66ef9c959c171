// The `game` choice: the code of the worked example that has been played so far, or nothing.
import { readCode, writeCode } from '../../dist/help-your-neighbor.js';

export const movesIn = (game) => (game ? readCode(game).rounds.flatMap(({ moves }) => moves).length : 0);

/** The same deal and moves, by players with these names. */
export function withNames(game, players) {
  if (!game) return game;
  const rename = (start) => ({
    ...start,
    setup: { ...start.setup, players },
    seats: start.seats.map((seat, index) => ({ ...seat, name: players[index] })),
  });
  const { rounds, seed } = readCode(game);
  return writeCode({ rounds: rounds.map((round) => ({ ...round, start: rename(round.start) })), seed });
}
