import { VARIANTS } from '../engine/variants/index.js';
import type { Sitting } from './sitting.js';

/** By number, how often it has come up. */
type Counts = readonly number[];

const added = (total: Counts, more: Counts): Counts => more.map((count, number) => count + (total[number] ?? 0));

/** How often each number has come up at this table, across its games. */
export class ThrowTally {
  #sitting: Sitting | undefined;
  #earlier: Counts = [];
  /** The present match's counts, by round, so that an undo takes its throw back. */
  readonly #rounds = new Map<number, Counts>();

  get seen(): Counts {
    return [...this.#rounds.values()].reduce(added, this.#earlier);
  }

  follow(sitting: Sitting): void {
    const { game, history, script } = sitting;
    const before = this.#sitting;
    if (before && before !== sitting) {
      const readsAlike = VARIANTS[before.game.variant].adds === VARIANTS[game.variant].adds;
      this.#earlier = readsAlike && !script ? this.seen : [];
      this.#rounds.clear();
    }
    this.#sitting = sitting;
    for (const round of this.#rounds.keys()) if (round > game.round) this.#rounds.delete(round);
    this.#rounds.set(game.round, history.seen);
  }
}
