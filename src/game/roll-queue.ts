/** A throw that has been asked for and has not landed yet. */
interface RollRequest {
  dice: readonly number[] | undefined;
  resolve(): void;
  reject(reason: Error): void;
}

// Browsers and Node both have it, but this folder is compiled without the types of either.
declare const DOMException: new (message: string, name: string) => Error;

export const aborted = (): Error => new DOMException('The game was dropped, or is not in the page.', 'AbortError');

/** A dropped throw is not the caller's mistake, so ignoring its promise logs no error. */
export const mayBeDropped = (roll: Promise<void>): Promise<void> => {
  roll.catch(() => {});
  return roll;
};

/** The throws asked for, in order. Only the first can be in the air. */
export class RollQueue {
  readonly #requests: RollRequest[] = [];

  get isEmpty(): boolean {
    return this.#requests.length === 0;
  }

  add(dice?: readonly number[]): Promise<void> {
    return mayBeDropped(new Promise((resolve, reject) => this.#requests.push({ dice, resolve, reject })));
  }

  take(): RollRequest {
    return this.#requests.shift() as RollRequest;
  }

  drop(reason: Error): void {
    for (const { reject } of this.#requests.splice(0)) reject(reason);
  }
}
