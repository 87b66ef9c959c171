import { times } from '../engine/lists.js';
import { VARIANTS } from '../engine/variants/index.js';
import type { Sitting } from './sitting.js';

const added = (counts: readonly (readonly number[])[]): number[] =>
  times(13, (number) => counts.reduce((total, seen) => total + (seen?.[number] ?? 0), 0));

/** How often each number has come up at this table, across its games. */
export class ThrowTally {
  #sitting: Sitting | undefined;
  #earlier: readonly number[] = [];
  /** The present match's counts, round by round, so that an undo takes its throw back. */
  #rounds: (readonly number[])[] = [];

  get seen(): number[] {
    return added([this.#earlier, ...this.#rounds]);
  }

  follow(sitting: Sitting): void {
    const before = this.#sitting;
    if (before && before !== sitting) {
      const readsAlike = VARIANTS[before.game.variant].adds === VARIANTS[sitting.game.variant].adds;
      this.#earlier = readsAlike && !sitting.script ? this.seen : [];
      this.#rounds = [];
    }
    this.#sitting = sitting;
    this.#rounds.length = sitting.game.round - 1;
    this.#rounds.push(sitting.history.seen);
  }
}
