import { isStorageOpen } from '../../../storage/device.js';
import {
  EMPTY_SHARE,
  RECORD_PREFIX,
  addShares,
  addToRecord,
  eraseRecord,
  loadRecord,
  withFewIds,
  type ReaderRecord,
  type Share,
} from '../../../storage/record.js';

/** One game's record: on the device, or in this table's memory alone. */
export interface Book {
  variant: string;
  onDevice: boolean;
}

/** The keepers in this page, whose tables show each other's games at once. */
const connected = new Set<RecordKeeper>();

/** The reader's record: in storage where that works and is wanted, and otherwise in memory. */
export class RecordKeeper {
  readonly #onChange: () => void;
  /** By variant, the games that storage would not take yet. */
  readonly #unsaved = new Map<string, Share>();
  /** By variant, the games played under `save="none"`, which never reach storage. */
  readonly #private = new Map<string, Share>();

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  read(book: Book): ReaderRecord {
    const { games, wins, biggestPot } = this.#total(book);
    return { games, wins, biggestPot };
  }

  /** Whether all of this record will be there on the next visit. */
  isStored({ variant, onDevice }: Book): boolean {
    return onDevice && isStorageOpen() && !this.#unsaved.has(variant);
  }

  /** `prize` is what the reader took, and undefined for a game lost. */
  addGame(book: Book, id: string, prize: number | undefined): void {
    if (this.#total(book).counted.includes(id)) return;
    const game = { games: 1, wins: prize === undefined ? 0 : 1, biggestPot: prize ?? 0, counted: [id] };
    this.#memoryOf(book).set(book.variant, withFewIds(addShares([this.#remembered(book), game])));
    this.#storeUnsaved();
    this.#tellPage();
  }

  reset(book: Book): void {
    this.#memoryOf(book).delete(book.variant);
    if (book.onDevice) eraseRecord(book.variant);
    this.#tellPage();
  }

  connect(): void {
    connected.add(this);
    addEventListener('storage', this.#onStorage);
    addEventListener('pagehide', this.#storeUnsaved);
  }

  disconnect(): void {
    connected.delete(this);
    removeEventListener('storage', this.#onStorage);
    removeEventListener('pagehide', this.#storeUnsaved);
    this.#storeUnsaved();
  }

  #memoryOf({ onDevice }: Book): Map<string, Share> {
    return onDevice ? this.#unsaved : this.#private;
  }

  #remembered(book: Book): Share {
    return this.#memoryOf(book).get(book.variant) ?? EMPTY_SHARE;
  }

  #total(book: Book): Share {
    return addShares([book.onDevice ? loadRecord(book.variant) : EMPTY_SHARE, this.#remembered(book)]);
  }

  #tellPage(): void {
    for (const keeper of [this, ...connected]) keeper.#onChange();
  }

  readonly #storeUnsaved = (): void => {
    for (const [variant, games] of this.#unsaved) if (addToRecord(variant, games)) this.#unsaved.delete(variant);
  };

  /** `clear()` comes with no key. */
  readonly #onStorage = ({ key }: StorageEvent): void => {
    if (key === null || key.startsWith(RECORD_PREFIX)) this.#onChange();
  };
}
