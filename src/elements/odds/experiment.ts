import { toThrow } from '../../engine/dice.js';
import { Simulator, type Simulation } from '../../engine/odds/simulate.js';
import { countThrow } from '../../engine/odds/throws.js';
import { randomFrom, streamOf, wordsFrom, quickWords, type Stream, type Words } from '../../engine/random.js';
import type { Setup } from '../../engine/types.js';
import { VARIANTS } from '../../engine/variants/index.js';
import type { TrialKind } from '../../view/figures/trials.js';
import { Pacer } from '../shared/pacer.js';
import { SLICE_MS } from '../shared/background-work.js';

/** The reader's trials so far. Only counts are kept, so it takes no more memory as it runs. */
export class Experiment {
  readonly seen: number[] = [];
  readonly #setup: Setup;
  readonly #words: Words;
  readonly #simulator: Simulator;
  readonly #redraw: () => void;
  readonly #pacer = new Pacer();
  /** The trials that are still to be made, and how many there were. Presses add up. */
  #due: Record<TrialKind, number> = { throws: 0, games: 0 };
  #asked = 0;

  constructor(setup: Setup, seed: Stream | undefined, redraw: () => void) {
    this.#setup = setup;
    this.#words = seed ? wordsFrom(streamOf(seed)) : quickWords(undefined);
    this.#simulator = new Simulator(setup, this.#words);
    this.#redraw = redraw;
  }

  get played(): Simulation | undefined {
    return this.#simulator.games ? this.#simulator.result : undefined;
  }

  /** From 0 to 1; undefined when nothing is due. */
  get progress(): number | undefined {
    const left = this.#due.throws + this.#due.games;
    return left ? 1 - left / this.#asked : undefined;
  }

  run(kind: TrialKind, count: number): void {
    this.#asked = (this.progress === undefined ? 0 : this.#asked) + count;
    this.#due[kind] += count;
    this.#doSlice();
  }

  /** What has been counted stays. */
  stop(): void {
    this.#due = { throws: 0, games: 0 };
    this.#pacer.cancel();
    this.#redraw();
  }

  #doSlice(): void {
    const { variant } = this.#setup;
    const random = randomFrom(this.#words);
    const deadline = performance.now() + 2 * SLICE_MS;
    for (; this.#due.throws > 0 && performance.now() < deadline; this.#due.throws--) {
      countThrow(this.seen, variant, toThrow(random.dice(VARIANTS[variant].diceCount)));
    }
    for (; this.#due.games > 0 && performance.now() < deadline; this.#due.games--) this.#simulator.playGame();
    if (this.progress !== undefined) this.#pacer.wait(this, 0, () => this.#doSlice());
    this.#redraw();
  }
}
