import { toJson } from '../../engine/errors.js';

export type Texts = Partial<Record<string, string>>;

/** Text stands as it is, and any other value as JSON, so that one parser serves attributes and properties. */
const toText = (value: unknown): string | undefined =>
  value == null ? undefined : typeof value === 'string' ? value : toJson(value);

/** What an element's attributes and properties have been set to. It can be anything. */
export class PageValues {
  #values: Record<string, unknown> = {};
  #texts: Texts = {};
  /** The texts that the page gave, where `show` has since replaced them. */
  readonly #covered: Texts = {};

  /** Arrays that the page passed again while covered. */
  #repeats: Record<string, unknown> = {};

  /** Each value as it was when set, so that changing an array afterwards changes nothing. A change gives a new object. */
  get texts(): Readonly<Texts> {
    return this.#texts;
  }

  get(name: string): unknown {
    return this.#values[name];
  }

  set(name: string, value: unknown): void {
    const text = toText(value);
    // A framework passes a fresh, equal array on every render, which must not undo what the reader chose.
    if (Array.isArray(value) && text === this.#covered[name]) this.#repeats[name] = value;
    else if (!Object.is(value, this.#values[name])) this.#take(name, value);
  }

  /** A page that passes an array again and then asks for a new game does mean it. */
  takeRepeats(): void {
    for (const [name, value] of Object.entries(this.#repeats)) this.#take(name, value);
  }

  /** Lets the page read back values that the reader chose. */
  show(values: Record<string, unknown>): void {
    this.#repeats = {};
    for (const [name, value] of Object.entries(values)) {
      this.#covered[name] ??= this.#texts[name];
      this.#store(name, value);
    }
  }

  #take(name: string, value: unknown): void {
    delete this.#covered[name];
    delete this.#repeats[name];
    this.#store(name, value);
  }

  #store(name: string, value: unknown): void {
    this.#values[name] = value;
    this.#texts = { ...this.#texts, [name]: toText(value) };
  }
}
