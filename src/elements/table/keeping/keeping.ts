import type { Save } from '../../../config/choices.js';
import type { GameEvent } from '../../../engine/events.js';
import { distinctNames } from '../../../engine/setup.js';
import type { VariantName } from '../../../engine/variants/index.js';
import type { SavedGame } from '../../../storage/saved-tables.js';
import type { GameConfig } from '../../../config/game-config.js';
import type { Sitting } from '../../../game/sitting.js';
import { Place } from './place.js';
import { RecordKeeper, type Book } from './record-keeper.js';
import { SaveSlot } from './save-slot.js';
import { Tally } from './tally.js';

/** All that outlasts a game: the record, the tally and the saved table. */
export class Keeping {
  readonly place: Place;
  readonly record: RecordKeeper;
  readonly #save: () => Save;
  #tally = new Tally();
  #authorsConfig: GameConfig | undefined;
  #slot: SaveSlot | undefined;

  constructor(host: Element, save: () => Save, onChange: () => void) {
    this.place = new Place(host);
    this.record = new RecordKeeper(onChange);
    this.#save = save;
  }

  get tally(): Tally {
    return this.#tally;
  }

  /** Nothing while the table saves no games. */
  get slot(): SaveSlot | undefined {
    return this.#save() === 'all' ? this.#slot : undefined;
  }

  bookOf(variant: VariantName): Book {
    return { variant, onDevice: this.#save() !== 'none' };
  }

  connect(): void {
    this.record.connect();
  }

  disconnect(): void {
    this.place.leave();
    this.record.disconnect();
  }

  /** From now on, games are saved against this set-up of the author's. */
  saveAgainst(authorsConfig: GameConfig): void {
    this.#authorsConfig = authorsConfig;
    this.#slot = undefined;
  }

  /** Reads the table's entry, if it has not been read for this set-up and place. */
  openSlot(): void {
    const { key } = this.place;
    if (!key || key === this.#slot?.key || !this.#authorsConfig || this.#save() !== 'all') return;
    this.#slot = new SaveSlot(key, this.#authorsConfig);
  }

  startTally(rows?: Tally['rows']): void {
    this.#tally = new Tally(rows);
  }

  /** Counts a game that these events end. */
  count(sitting: Sitting, events: readonly GameEvent[]): void {
    const { game, exclusion, id } = sitting;
    const win = events.find((event) => event.type === 'win');
    if (!win) return;
    this.countWinners(sitting, game.winners, 1);
    const prize = win.winners.find(({ seat }) => seat === 0)?.prize;
    if (!exclusion) this.record.addGame(this.bookOf(game.variant), `${id}-${game.round}`, prize);
  }

  countWinners({ game: { setup }, keepsTally }: Sitting, winners: readonly number[], change: 1 | -1): void {
    const names = winners.map((seat) => distinctNames(setup.players)[seat]);
    if (keepsTally) this.#tally.count(names, change);
  }

  /** Saves the sitting if there is something to come back to: moves made, or a set-up of the reader's own. */
  save(sitting: Sitting, origin: Pick<SavedGame, 'own' | 'link'>): void {
    this.openSlot();
    const { id, exclusion, isFinished, canUndo } = sitting;
    if (isFinished || !(canUndo || origin.own)) this.slot?.dropGame(id);
    else this.slot?.keepGame({ code: sitting.code, id, exclusion, ...origin, tally: this.#tally.rows });
  }
}
