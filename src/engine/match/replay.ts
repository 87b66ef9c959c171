import type { Sink } from '../events.js';
import { clone } from '../lists.js';
import { applyAction } from '../play.js';
import { drawFrom, type Random } from '../random.js';
import { VARIANTS } from '../variants/index.js';
import type { MadeMove, Match, Position, Round } from './types.js';

export const latestRound = ({ rounds }: Match): Round => rounds[rounds.length - 1];

export const startOf = ({ start, stream }: Round): Position => ({ game: clone(start), stream });

const throwFor = ({ game }: Position): ((random: Random) => number[]) => {
  const { diceCount } = VARIANTS[game.variant];
  return (random) => random.dice(diceCount);
};

/** The throw that the match's own dice make here. A seed's is the same until it has been played. */
export const drawThrow = (position: Position): number[] => drawFrom(position.stream, throwFor(position)).drawn;

/** Makes a move in place. It changes nothing if the move is refused. */
export const applyMove = (position: Position, move: MadeMove, sink?: Sink): void => {
  applyAction(position.game, move, sink);
  if (position.stream && move.type === 'roll' && !move.given) {
    position.stream = drawFrom(position.stream, throwFor(position)).stream;
  }
};

/** The position after a round's moves. */
export const replay = (round: Round): Position => {
  const position = startOf(round);
  for (const move of round.moves) applyMove(position, move);
  return position;
};
