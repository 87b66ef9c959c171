import type { ReactiveController, ReactiveElement } from '@lit/reactive-element';
import { Pacer } from './pacer.js';

/** What an update does to the screen. */
export type Drawing =
  /** It draws the element as it is now. */
  | 'whole'
  /** It only holds the element's place, until a first drawing. */
  | 'place'
  /** It leaves the last drawing. */
  | 'none';

/** How long the first screen of a page has to itself, in milliseconds. */
const HEAD_START = 200;

/**
 * Spares an element that nobody can see from being drawn. It is never behind for long, as screen readers, printers and
 * searches of the page read what is out of sight too.
 */
export class Sight implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #updateAtOnce: () => void;
  readonly #pacer = new Pacer();
  #observer: IntersectionObserver | undefined;
  #intersects = true;
  #startedBelowFold: boolean | undefined;
  #drawing: Drawing = 'place';
  #isWanted = false;

  constructor(host: ReactiveElement, updateAtOnce: () => void) {
    this.#host = host;
    this.#updateAtOnce = updateAtOnce;
    host.addController(this);
  }

  /** A reader who has it in full screen, or has the focus in it, is attending to it wherever the page has scrolled. */
  get isInSight(): boolean {
    const root = this.#host.renderRoot as ShadowRoot;
    return this.#intersects || !!root.fullscreenElement || !!root.activeElement;
  }

  get startedBelowFold(): boolean {
    return !!this.#startedBelowFold;
  }

  /** Decides for the update under way. `isBusy` means that the element will change again by itself. */
  decide({ isBusy }: { isBusy: boolean }): Drawing {
    this.#lookOnce();
    if (this.isInSight || this.#isWanted) this.#drawing = 'whole';
    else if (this.#drawing !== 'place') this.#drawing = isBusy ? 'none' : 'whole';
    this.#isWanted = false;

    if (this.#drawing === 'place' && this.#host.isConnected) this.#pacer.wait(this, HEAD_START, () => this.insist());
    else this.#pacer.cancel();
    return this.#drawing;
  }

  /** Has the element drawn as it is now, in sight or not. */
  insist(): void {
    if (this.#drawing !== 'whole') this.#host.requestUpdate();
    this.#isWanted = this.#host.isUpdatePending;
  }

  hostConnected(): void {
    addEventListener('beforeprint', this.#drawForPrint);
    if (!globalThis.IntersectionObserver) return;
    this.#observer ??= new IntersectionObserver((sightings) => {
      this.#intersects = sightings.at(-1)?.isIntersecting ?? true;
      if (this.#intersects) this.insist();
    });
    this.#observer.observe(this.#host);
  }

  hostDisconnected(): void {
    removeEventListener('beforeprint', this.#drawForPrint);
    this.#observer?.disconnect();
    this.#pacer.cancel();
  }

  /** The observer reports too late for the first update, so that one is measured. */
  #lookOnce(): void {
    if (this.#startedBelowFold !== undefined) return;
    this.#startedBelowFold = this.#host.getBoundingClientRect().top > innerHeight;
    this.#intersects = !this.#startedBelowFold;
  }

  /** A script's `print()` waits for no update. */
  readonly #drawForPrint = (): void => {
    this.insist();
    this.#updateAtOnce();
  };
}
