import type { Character } from '../../config/cast.js';
import type { Telling } from '../../text/names.js';
import type { Past } from './past.js';

/** What lies on the table, and what can be done there. */
export interface Board extends Telling {
  past: Past;
  characters: readonly Character[];
  tumbling: boolean;
  /** A figure tells its ending in words, and has no buttons on the felt. */
  isFigure: boolean;
  /** Real dice: whether a throw is being asked for. */
  asksForDice: boolean;
  /** Real dice: the faces of a throw that is half entered. */
  entered: readonly number[];
  /** A saved game waits to be continued. */
  offering: boolean;
  canPick: boolean;
  /** How long there is to claim, in seconds, while that clock runs. */
  claimSeconds: number | undefined;
  /** Each seat's wins so far, where several people play. */
  tally: readonly number[] | undefined;
  resultAside: boolean;
  /** Absent unless a tap on the dice would throw them. */
  roll?: (event: MouseEvent) => void;
  pick(number: number): void;
  claim(seat: number): void;
  putResultAside(aside: boolean): void;
}
