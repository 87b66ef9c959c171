import type { ReactiveControllerHost } from '@lit/reactive-element';
import { configInForce, type ChosenGame, type ConfigInForce, type ReaderSettings } from '../../config/in-force.js';
import { toText } from '../../config/texts.js';
import { AttributeValues } from '../shared/attribute-values.js';

/** Holds what the page has set and what the reader has chosen, apart. `configInForce` says what comes of them. */
export class ConfigController extends AttributeValues {
  readonly #host: ReactiveControllerHost;
  #reader: ReaderSettings = {};
  #chosen: ChosenGame | undefined;
  #changedSince: string[] = [];
  /** Arrays that the page has passed again since a game was chosen. */
  readonly #repeated = new Set<string>();
  #inForce: ConfigInForce | undefined;

  constructor(host: ReactiveControllerHost) {
    super(host);
    this.#host = host;
  }

  get inForce(): ConfigInForce {
    const first = super.get('first');
    return (this.#inForce ??= configInForce({
      author: this.texts,
      firstSeat: typeof first === 'number' ? first : undefined,
      reader: this.#reader,
      chosen: this.#chosen,
      changedSince: this.#changedSince,
    }));
  }

  /** A property gives the reader's choice, while there is one. */
  override get(name: string): unknown {
    const overrides: Record<string, unknown> = this.#chosen ? this.inForce.overrides : { ...this.#reader };
    return name in overrides ? overrides[name] : super.get(name);
  }

  override set(name: string, value: unknown): void {
    const text = toText(value);
    // A framework passes a fresh, equal array on every render, which must not undo what the reader chose.
    const isRepeat = Array.isArray(value) && text === this.texts[name];
    if (this.#chosen && isRepeat) this.#repeated.add(name);
    else if (this.#chosen && text !== toText(this.get(name))) this.#noteChange(name);
    delete this.#reader[name as keyof ReaderSettings];
    super.set(name, value);
    this.#inForce = undefined;
  }

  /** Lets the repeated arrays replace the reader's game, as the page has now asked for a new one. */
  acceptRepeats(): void {
    for (const name of this.#repeated) this.#noteChange(name);
  }

  chooseSettings(settings: ReaderSettings): void {
    Object.assign(this.#reader, settings);
    this.#changed();
  }

  forgetSettings(): void {
    this.#reader = {};
    this.#changed();
  }

  /** With no game, the author's comes back. It is a part of `GameController.open`, and has no other caller. */
  chooseGame(game: ChosenGame | undefined): void {
    this.#chosen = game;
    this.#changedSince = [];
    this.#repeated.clear();
    this.#changed();
  }

  #noteChange(name: string): void {
    if (!this.#changedSince.includes(name)) this.#changedSince.push(name);
    this.#changed();
  }

  #changed(): void {
    this.#inForce = undefined;
    this.#host.requestUpdate();
  }
}
