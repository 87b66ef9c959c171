import { TABLE_FORMAT } from './addresses.js';
import { keysStartingWith, readEntry, removeEntry, savedAt, writeEntry, type Entry } from './device.js';

export type NamedEntry = [name: string, entry: Entry];

/** One table's entries, by name. Those that the device will not take stay in memory, and are tried again. */
export class TableStore {
  /** With none, nothing is meant to reach the device. */
  readonly prefix: string | undefined;
  readonly #unsaved = new Map<string, Entry>();
  readonly #waiting: (() => void)[] = [];
  #stored: Map<string, Entry> | undefined;

  constructor(prefix?: string) {
    this.prefix = prefix;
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
    return !!this.prefix && this.#unsaved.has(name);
  }

  /** Unless it says when it was `saved`, it becomes the latest, even if the clock has not moved on, or has gone back. */
  write(name: string, entry: object): void {
    const entries = [...this.#onDevice.values(), ...this.#unsaved.values()];
    const saved = entries.reduce((time, other) => Math.max(time, savedAt(other) + 1), Date.now());
    this.#unsaved.set(name, { saved, ...entry });
    this.storeUnsaved();
  }

  /** For an entry that other tabs write too, and so must not be stored late. Tells whether it was taken. */
  writeAtOnce(name: string, entry: object): boolean {
    this.write(name, entry);
    const isRefused = this.isUnsaved(name);
    if (isRefused) this.#unsaved.delete(name);
    return !isRefused;
  }

  /** Takes entries from elsewhere, but none over a later one. Their source may go once nothing is only in memory. */
  takeIn(entries: readonly NamedEntry[], removeSource?: () => void): void {
    for (const [name, entry] of entries) {
      const present = this.get(name);
      if (!('saved' in present) || savedAt(present) < savedAt(entry)) this.#unsaved.set(name, entry);
    }
    if (removeSource) this.#waiting.push(removeSource);
    this.storeUnsaved();
  }

  remove(name: string): void {
    this.#unsaved.delete(name);
    this.#onDevice.delete(name);
    if (this.prefix) removeEntry(this.prefix + name, TABLE_FORMAT);
  }

  /** Those that another tab has just written go too. */
  removeAll(start: string): void {
    this.reread();
    for (const [name] of this.list(start)) this.remove(name);
    this.storeUnsaved();
  }

  storeUnsaved(): void {
    if (!this.prefix) return;
    for (const [name, entry] of this.#unsaved) {
      if (!writeEntry(this.prefix + name, TABLE_FORMAT, entry)) continue;
      this.#unsaved.delete(name);
      this.#onDevice.set(name, entry);
    }
    if (!this.#unsaved.size) for (const act of this.#waiting.splice(0)) act();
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
}
