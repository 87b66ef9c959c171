import { toThrow } from '../../engine/dice.js';
import { Simulator, type Simulation } from '../../engine/odds/simulate.js';
import { countThrow } from '../../engine/odds/throws.js';
import { randomFrom, streamOf, wordsFrom, quickWords, type Stream, type Words } from '../../engine/random.js';
import type { Setup } from '../../engine/types.js';
import { VARIANTS } from '../../engine/variants/index.js';
import type { TrialKind, TrialRunner } from '../../view/figures/trials.js';
import { Timer } from '../../game/timer.js';
import { browserClock } from '../shared/clock.js';
import { SLICE_MS } from '../shared/background-work.js';

interface Counts {
  words: Words;
  seen: number[];
  simulator: Simulator;
}

const noCounts = (setup: Setup, seed: Stream | undefined): Counts => {
  const words = seed ? wordsFrom(streamOf(seed)) : quickWords(undefined);
  return { words, seen: [], simulator: new Simulator(setup, words) };
};

/** The reader's trials so far. Only counts are kept, so it takes no more memory as it runs. */
export class Experiment implements TrialRunner {
  readonly #setup: Setup;
  readonly #seed: Stream | undefined;
  readonly #onChange: () => void;
  readonly #timer = new Timer(browserClock);
  #counts: Counts;
  /** The trials that are still to be made, and how many there were. Presses add up. */
  #due: Record<TrialKind, number> = { throws: 0, games: 0 };
  #asked = 0;
  #isOneThrow = false;
  isTheoryAskedFor = false;
  singleThrow: readonly number[] | undefined;

  constructor(setup: Setup, seed: Stream | undefined, onChange: () => void) {
    this.#setup = setup;
    this.#seed = seed;
    this.#onChange = onChange;
    this.#counts = noCounts(setup, seed);
  }

  get seen(): readonly number[] {
    return this.#counts.seen;
  }

  get played(): Simulation | undefined {
    const { simulator } = this.#counts;
    return simulator.games ? simulator.result : undefined;
  }

  /** From 0 to 1; undefined when nothing is due. */
  get progress(): number | undefined {
    const left = this.#due.throws + this.#due.games;
    return left ? 1 - left / this.#asked : undefined;
  }

  run(kind: TrialKind, count: number): void {
    this.#asked = (this.progress === undefined ? 0 : this.#asked) + count;
    this.#due[kind] += count;
    this.#isOneThrow = this.#due.throws === 1;
    this.#doSlice();
  }

  toggleTheory(): void {
    this.isTheoryAskedFor = !this.isTheoryAskedFor;
    this.#onChange();
  }

  /** What has been counted stays. */
  stop(): void {
    this.#due = { throws: 0, games: 0 };
    this.#timer.cancel();
    this.#onChange();
  }

  reset(): void {
    this.#counts = noCounts(this.#setup, this.#seed);
    this.singleThrow = undefined;
    this.isTheoryAskedFor = false;
    this.stop();
  }

  #doSlice(): void {
    const { words, seen, simulator } = this.#counts;
    const { variant } = this.#setup;
    const random = randomFrom(words);
    const deadline = performance.now() + 2 * SLICE_MS;
    for (; this.#due.throws > 0 && performance.now() < deadline; this.#due.throws--) {
      const dice = random.dice(VARIANTS[variant].diceCount);
      countThrow(seen, variant, toThrow(dice));
      this.singleThrow = this.#isOneThrow ? dice : undefined;
    }
    for (; this.#due.games > 0 && performance.now() < deadline; this.#due.games--) simulator.playGame();
    if (this.progress !== undefined) this.#timer.wait(this, 0, () => this.#doSlice());
    this.#onChange();
  }
}
