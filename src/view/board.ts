import type { Telling } from './names.js';
import type { Past } from './past.js';

/** What lies on the table, and what can be done there. */
export interface Board extends Telling {
  past: Past;
  tumbling: boolean;
  /** A saved game waits to be continued. */
  offering: boolean;
  canPick: boolean;
  /** Each seat's wins so far, where several people play. */
  tally: readonly number[] | undefined;
  pick(number: number): void;
  claim(seat: number): void;
}
