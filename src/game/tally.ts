type Row = [name: string, wins: number];

/** Enough for every name that a family tries in one sitting. */
const MAX_NAMES = 24;

/** Wins by name, across the games that several people play at one screen. */
export class Tally {
  readonly #wins: Map<string, number>;

  constructor(rows: readonly Row[] = []) {
    this.#wins = new Map(rows);
  }

  get rows(): Row[] {
    return [...this.#wins].slice(-MAX_NAMES);
  }

  winsOf(name: string): number {
    return this.#wins.get(name) ?? 0;
  }

  /** A `change` of -1 takes a win back. */
  count(winners: readonly string[], change: 1 | -1): void {
    for (const name of winners) this.#wins.set(name, Math.max(0, this.winsOf(name) + change));
  }
}
