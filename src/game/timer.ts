/** Runs `task` after `delay` milliseconds, and gives a way to cancel it. */
export type Clock = (delay: number, task: () => void) => () => void;

/** Waits for one thing at a time. */
export class Timer {
  readonly #clock: Clock;
  #pending: { subject: unknown; delay: number; task: () => void; cancel: () => void } | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Replaces what was pending. The same wait for the same `subject` is not restarted, so this can be called often. */
  wait(subject: unknown, delay: number, task: () => void): void {
    if (this.#pending && this.#pending.subject === subject && this.#pending.delay === delay) {
      this.#pending.task = task;
      return;
    }
    this.cancel();
    const cancel = this.#clock(delay, () => {
      const due = this.#pending;
      this.cancel();
      due?.task();
    });
    this.#pending = { subject, delay, task, cancel };
  }

  cancel(): void {
    this.#pending?.cancel();
    this.#pending = undefined;
  }
}
