import type { Match } from '../engine/match/types.js';
import type { GameState } from '../engine/types.js';
import { History } from './history.js';
import type { LogEntry } from './log-entry.js';

/** A position in a match, and what led to it. */
export interface Step {
  game: GameState;
  entry: LogEntry;
  /** For the first move of a round after the first: how that round was dealt. */
  deal?: Step;
}

/** A match as a figure numbers it: its start is step 0, and each move is one more. */
export const stepsOf = ({ rounds }: Match): Step[] =>
  rounds.flatMap((round, index) => {
    const history = new History({ ...round, moves: [] });
    const deal = { game: history.game, entry: history.latest };
    const steps = round.moves.map((move, number): Step => {
      history.add(move);
      return { game: history.game, entry: history.latest, deal: index && !number ? deal : undefined };
    });
    return index ? steps : [deal, ...steps];
  });
