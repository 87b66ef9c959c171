/** Runs `task` later, and gives a way to cancel it. */
const schedule = (delay: number, task: () => void): (() => void) => {
  // jsdom has no message channels.
  if (delay || !globalThis.MessageChannel) {
    const timer = setTimeout(task, delay);
    return () => clearTimeout(timer);
  }
  // Browsers hold back repeated zero timeouts by 4 ms, or by a second in a background tab. Messages are not held.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = task;
  port2.postMessage(0);
  return () => {
    port1.onmessage = null;
    port1.close();
  };
};

/** One timer at most. */
export class Pacer {
  #pending: { subject: unknown; delay: number; task: () => void; cancel: () => void } | undefined;

  /** Replaces what was pending. The same wait for the same `subject` keeps its clock, so this can be called on every update. */
  wait(subject: unknown, delay: number, task: () => void): void {
    if (this.#pending && this.#pending.subject === subject && this.#pending.delay === delay) {
      this.#pending.task = task;
      return;
    }
    this.cancel();
    const cancel = schedule(delay, () => {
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
