import type { Speed } from '../choices.js';

/** In milliseconds. */
interface Pace {
  /** The dice are in the air. */
  tumble: number;
  /** Before a computer moves, so that the last move can be followed. */
  pause: number;
  /** The same, after a throw that changed nothing. */
  idle: number;
  /** The same, while a person has counters to claim. Even at `instant`, a person needs time. */
  claim: number;
}

/** At `normal`, the longest default game (37 rolls) takes 51 seconds. */
export const PACES: Record<Speed, Pace> = {
  slow: { tumble: 670, pause: 1800, idle: 800, claim: 8000 },
  normal: { tumble: 420, pause: 950, idle: 250, claim: 5000 },
  fast: { tumble: 190, pause: 350, idle: 60, claim: 3000 },
  instant: { tumble: 0, pause: 0, idle: 0, claim: 2000 },
};
