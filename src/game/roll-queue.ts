/** A throw that has been asked for and has not landed yet. */
interface RollRequest {
  dice: readonly number[] | undefined;
  resolve(delivered: Promise<void>): void;
  reject(reason: Error): void;
}

export const aborted = (): DOMException =>
  new DOMException('The game was dropped, or is not in the page.', 'AbortError');

/** The throws asked for, in order. Only the first can be in the air. */
export class RollQueue {
  readonly #requests: RollRequest[] = [];

  get isEmpty(): boolean {
    return this.#requests.length === 0;
  }

  add(dice?: readonly number[]): Promise<void> {
    const promise = new Promise<void>((resolve, reject) => this.#requests.push({ dice, resolve, reject }));
    // A dropped throw is not the caller's mistake, so ignoring its promise logs no error.
    promise.catch(() => {});
    return promise;
  }

  take(): RollRequest {
    return this.#requests.shift() as RollRequest;
  }

  drop(reason: Error): void {
    for (const { reject } of this.#requests.splice(0)) reject(reason);
  }
}
