import { GameError } from '../errors.js';
import type { GameState } from '../types.js';

export const wrongPhase = ({ round, phase }: GameState): GameError =>
  new GameError('wrong-phase', `That move is not due: round ${round} is in the phase ${phase}.`);

export const checkPhase = (game: GameState, phase: GameState['phase']): void => {
  if (game.phase !== phase) throw wrongPhase(game);
};
