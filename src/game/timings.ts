import type { Speed } from '../config/choices.js';

/** In milliseconds. */
interface Timing {
  /** Every animation lasts some part of this. */
  beat: number;
  /** The dice are in the air. */
  tumble: number;
  /** Before a computer moves, so that the last move can be followed. */
  pause: number;
  /** The same, after a throw that changed nothing. */
  idle: number;
  /** The same, while a person has counters to claim. Even at `instant`, a person needs time. */
  claim: number;
  /** Before the next person may press, so that a double tap does not move for two. */
  handover: number;
  /** Before the next game may be dealt, so that the result is seen. */
  celebration: number;
}

/** At `normal`, the longest default game (37 rolls) takes 51 seconds. */
export const TIMINGS: Record<Speed, Timing> = {
  slow: { beat: 1600, tumble: 670, pause: 1800, idle: 800, claim: 8000, handover: 800, celebration: 4400 },
  normal: { beat: 1000, tumble: 420, pause: 950, idle: 250, claim: 5000, handover: 550, celebration: 3200 },
  fast: { beat: 450, tumble: 190, pause: 400, idle: 60, claim: 3000, handover: 450, celebration: 2000 },
  instant: { beat: 0, tumble: 0, pause: 0, idle: 0, claim: 2000, handover: 450, celebration: 1000 },
};

/** How long a replay lingers on a caption, at any speed: a moment to notice it, and about 180 words a minute. */
export const readingTimeOf = ({ length }: string): number => length && 1500 + 55 * length;
