import { VARIANTS } from '../engine/variants/index.js';
import type { Board } from './board.js';

/** While the dice tumble, the last throw's highlights are out, and the next throw's are not yet known. */
export const highlighted = ({ game, past, tumbling }: Board): readonly number[] =>
  past.lastThrow && !tumbling ? VARIANTS[game.variant].read(past.lastThrow) : [];
