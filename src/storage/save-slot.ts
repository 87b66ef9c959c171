import { writeThrow } from '../engine/code/moves.js';
import { writeSetup } from '../engine/code/setup.js';
import { digestOf } from '../engine/random.js';
import { changeTable, loadTable, type ReaderChoices, type SavedGame, type SavedTable } from './saved-tables.js';
import type { OwnGame } from '../config/own-game.js';
import type { GameConfig } from '../config/game-config.js';

/** It is made of a code's own pieces, which no release changes. */
export const digestOfConfig = ({ setup, dice, seed = [], code = '' }: GameConfig): string =>
  digestOf([writeSetup(setup), dice.map(writeThrow).join(''), seed.join(), code].join('/'));

/** One table's entry on the device, for one set-up of the author's. Other tabs may be writing it too. */
export class SaveSlot {
  readonly key: string;
  #table: SavedTable;

  constructor(key: string, author: string) {
    this.key = key;
    this.#table = loadTable(key, author);
  }

  get author(): string {
    return this.#table.author;
  }

  get game(): SavedGame | undefined {
    return this.#table.game;
  }

  get choices(): ReaderChoices {
    return this.#table.choices;
  }

  /** The last game that the reader started from Settings. */
  get ownGame(): OwnGame | undefined {
    const { setup, cast, realDice = false } = this.choices;
    return setup && cast && { setup, cast, realDice };
  }

  reread(): void {
    this.#table = loadTable(this.key, this.#table.author);
  }

  keepGame(game: SavedGame): void {
    this.#table = { ...this.#table, game };
    changeTable(this.key, this.#table.author, { game });
  }

  /** Leaves any other game that has been saved there since. */
  dropGame(id: string): void {
    if (this.game?.id !== id) return;
    this.#table = { ...this.#table, game: undefined };
    changeTable(this.key, this.#table.author, { dropGame: id });
  }

  keepChoices(choices: ReaderChoices): void {
    this.#table = { ...this.#table, choices: { ...this.choices, ...choices } };
    changeTable(this.key, this.#table.author, { choices });
  }
}
