import type { ReactiveController, ReactiveElement } from '@lit/reactive-element';
import { Pacer } from './pacer.js';

/** What an update puts on the screen: the element as it is now, a box of its usual size, or nothing new. */
export type Drawing = 'whole' | 'placeholder' | 'unchanged';

/** In milliseconds: how long a page's first screen has to itself, and then each element below it. */
const HEAD_START = 200;
const TURN = 30;

let latestTurn = 0;

/** How long the next placeholder waits. They are drawn one by one, so that no frame has to lay them all out. */
const waitForTurn = (): number => {
  const now = performance.now();
  latestTurn = Math.max(now + HEAD_START, latestTurn + TURN);
  return latestTurn - now;
};

/** A page that opens at a fragment needs its true heights at once, to scroll to the right place. */
const canWait = (host: Element): boolean => !location.hash && host.getBoundingClientRect().top > innerHeight;

/**
 * Spares an element that nobody can see from being drawn. It still catches up whenever it comes to rest, as screen
 * readers and searches of the page read what is out of sight too.
 */
export class Sight implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #updateAtOnce: () => void;
  readonly #pacer = new Pacer();
  #observer: IntersectionObserver | undefined;
  #intersects = true;
  #wait: number | undefined;
  #drawing: Drawing | undefined;
  /** A drawing made in sight may be animated, so it is not left standing. */
  #wasInSight = false;
  #isRequested = false;
  #movesAwaited = 0;
  #isPrinting = false;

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

  /** What was last decided. Nothing before the first update. */
  get drawing(): Drawing | undefined {
    return this.#drawing;
  }

  get hasDrawn(): boolean {
    return this.#drawing === 'whole' || this.#drawing === 'unchanged';
  }

  get isPrinting(): boolean {
    return this.#isPrinting;
  }

  /** Decides for the update under way. It `mayLag` if it only shows a game that goes on by itself. */
  decide({ mayLag }: { mayLag: boolean }): void {
    // The observer reports too late for the first update.
    if (!this.#drawing) this.#intersects = !canWait(this.#host);
    if (this.isInSight || this.#wasInSight || this.#isRequested || this.#movesAwaited) this.#drawing = 'whole';
    else if (!this.hasDrawn) this.#drawing = 'placeholder';
    else this.#drawing = mayLag ? 'unchanged' : 'whole';
    this.#wasInSight = this.isInSight;
    this.#isRequested = false;

    if (this.hasDrawn || !this.#host.isConnected) this.#pacer.cancel();
    else this.#pacer.wait(this, (this.#wait ??= waitForTurn()), () => this.requestDrawing());
  }

  /** Has the element drawn as it is now, in sight or not. */
  requestDrawing(): void {
    if (this.#drawing === 'whole' && !this.#host.isUpdatePending) return;
    this.#isRequested = true;
    this.#host.requestUpdate();
  }

  /** A script that waits for a move may then look at the table. */
  drawUntil(move: Promise<void>): void {
    const release = (): void => void this.#movesAwaited--;
    this.#movesAwaited++;
    move.then(release, release);
  }

  hostConnected(): void {
    addEventListener('beforeprint', this.#drawForPrint);
    if (!globalThis.IntersectionObserver) return;
    this.#observer ??= new IntersectionObserver((sightings) => {
      this.#intersects = sightings.at(-1)?.isIntersecting ?? true;
      if (this.#intersects) this.requestDrawing();
    });
    this.#observer.observe(this.#host);
  }

  hostDisconnected(): void {
    removeEventListener('beforeprint', this.#drawForPrint);
    this.#observer?.disconnect();
    this.#pacer.cancel();
  }

  /** A script's `print()` waits for no update. */
  readonly #drawForPrint = (): void => {
    this.#isRequested = true;
    this.#isPrinting = true;
    this.#host.requestUpdate();
    this.#updateAtOnce();
    this.#isPrinting = false;
  };
}
