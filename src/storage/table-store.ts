import { TABLE_FORMAT } from './addresses.js';
import { keysStartingWith, readEntry, removeEntry, savedAt, writeEntry, type Entry } from './device.js';
import { isExpired, removeExpired } from './expiry.js';

export type NamedEntry = [name: string, entry: Entry];

/** One table's entries, by name. Those that the device will not take stay in memory, and are tried again. */
export class TableStore {
  /** With none, nothing is meant to reach the device. */
  readonly prefix: string | undefined;
  readonly #unsaved = new Map<string, Entry>();
  #stored: Map<string, Entry> | undefined;

  constructor(prefix?: string) {
    this.prefix = prefix;
    if (prefix && this.list('').some(([, entry]) => isExpired(entry))) this.#removeExpired(prefix);
  }

  get(name: string): Entry {
    return this.#unsaved.get(name) ?? this.#onDevice.get(name) ?? {};
  }

  /** The entries whose names begin so, the latest first, in an order that every tab agrees on. */
  list(start: string): NamedEntry[] {
    return [...new Map([...this.#onDevice, ...this.#unsaved])]
      .filter(([name]) => name.startsWith(start))
      .sort(([name, a], [other, b]) => savedAt(b) - savedAt(a) || (name < other ? -1 : 1));
  }

  isUnsaved(name: string): boolean {
    return this.#unsaved.has(name);
  }

  /** Unless it says when it was `saved`, it becomes the latest, even if the clock has not moved on. */
  write(name: string, entry: object): void {
    const [, latest = {}] = this.list('').at(0) ?? [];
    this.#unsaved.set(name, { saved: Math.max(Date.now(), savedAt(latest) + 1), ...entry });
    this.storeUnsaved();
  }

  remove(name: string): void {
    this.#unsaved.delete(name);
    this.#onDevice.delete(name);
    if (this.prefix) removeEntry(this.prefix + name, TABLE_FORMAT);
  }

  storeUnsaved(): void {
    if (!this.prefix) return;
    for (const [name, entry] of this.#unsaved) {
      const key = this.prefix + name;
      const isNew = !this.#onDevice.has(name);
      if (!this.#writeOrMakeRoom(key, entry)) continue;
      this.#unsaved.delete(name);
      this.#onDevice.set(name, entry);
      if (isNew) this.#removeExpired(key);
    }
  }

  /** Another tab may have written since. */
  reread(): void {
    this.#stored = undefined;
  }

  get #onDevice(): Map<string, Entry> {
    const { prefix = '' } = this;
    return (this.#stored ??= new Map(
      (prefix ? keysStartingWith(prefix) : []).flatMap((key): NamedEntry[] => {
        const entry = readEntry(key, TABLE_FORMAT);
        return entry ? [[key.slice(prefix.length), entry]] : [];
      }),
    ));
  }

  #writeOrMakeRoom(key: string, entry: Entry): boolean {
    if (writeEntry(key, TABLE_FORMAT, entry)) return true;
    this.#removeExpired(key);
    return writeEntry(key, TABLE_FORMAT, entry);
  }

  #removeExpired(inUse: string): void {
    removeExpired(inUse);
    this.reread();
  }
}
