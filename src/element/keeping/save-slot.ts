import { writeThrow } from '../../engine/code/moves.js';
import { writeSetup } from '../../engine/code/setup.js';
import { digestOf } from '../../engine/random.js';
import {
  loadTable,
  saveTable,
  type OwnGame,
  type ReaderChoices,
  type SavedGame,
  type SavedTable,
} from '../../storage/saved-tables.js';
import type { GameConfig } from '../config/game-config.js';

/** It is made of a code's own pieces, which no release changes. */
const digestOfConfig = ({ setup, dice, seed = [], code = '' }: GameConfig): string =>
  digestOf([writeSetup(setup), dice.map(writeThrow).join(''), seed.join(), code].join('/'));

/** One table's entry on the device, for one set-up of the author's. */
export class SaveSlot {
  readonly #key: string;
  #table: SavedTable;

  constructor(key: string, authors: GameConfig) {
    this.#key = key;
    this.#table = loadTable(key, digestOfConfig(authors));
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

  /** Another tab may have played on since the entry was read. */
  reread(): void {
    const stored = loadTable(this.#key, this.#table.author);
    if (stored.game) this.#table = stored;
  }

  keepGame(game: SavedGame | undefined): void {
    if (game || this.#table.game) this.#write({ game });
  }

  keepChoices(choices: ReaderChoices): void {
    this.#write({ choices: { ...this.#table.choices, ...choices } });
  }

  #write(changes: Partial<SavedTable>): void {
    this.#table = { ...this.#table, ...changes };
    saveTable(this.#key, this.#table);
  }
}
