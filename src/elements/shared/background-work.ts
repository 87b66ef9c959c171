import type { Work } from '../../engine/odds/work.js';
import { Timer } from '../../game/timer.js';
import { browserClock } from './clock.js';

export const SLICE_MS = 5;

/** Does long work in short slices, so that the page stays responsive. It has one job at a time. */
export class BackgroundWork<Subject extends object, Result> {
  readonly #start: (subject: Subject) => Work<Result>;
  readonly #results = new WeakMap<Subject, Result>();
  readonly #timer = new Timer(browserClock);
  #job: { subject: Subject; work: Work<Result> } | undefined;

  constructor(start: (subject: Subject) => Work<Result>) {
    this.#start = start;
  }

  resultFor(subject: Subject): Result | undefined {
    return this.#results.get(subject);
  }

  /** Does a slice for the first of `wanted` that has no result, and tells whether that finished it. Other work is dropped. */
  doSlice(wanted: readonly Subject[], milliseconds = SLICE_MS): boolean {
    const subject = wanted.find((candidate) => !this.#results.has(candidate));
    if (subject !== this.#job?.subject) this.#job = subject && { subject, work: this.#start(subject) };
    if (!this.#job) return false;
    const deadline = performance.now() + milliseconds;
    do {
      const { done, value } = this.#job.work.next();
      if (done) {
        this.#results.set(this.#job.subject, value);
        return true;
      }
    } while (performance.now() < deadline);
    return false;
  }

  /** Goes on, a slice a task, until it has a new result for `onResult`. */
  carryOn(wanted: readonly Subject[], onResult: () => void): void {
    if (wanted.every((subject) => this.#results.has(subject))) return this.stop();
    this.#timer.wait(this, 0, () => (this.doSlice(wanted) ? onResult() : this.carryOn(wanted, onResult)));
  }

  stop(): void {
    this.#timer.cancel();
  }
}
