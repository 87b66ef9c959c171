import type { ReactiveController, ReactiveElement } from '@lit/reactive-element';
import { isWaitingToDraw } from '../shared/base-element.js';
import { listenWhileConnected } from '../shared/listen.js';

/** Knows how much of the table the reader can see. */
export class VisibilityController implements ReactiveController {
  readonly #host: ReactiveElement;
  #observer: IntersectionObserver | undefined;
  readonly #scrolledAway = new WeakSet<Element>();
  #lanes: Element | null = null;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
    listenWhileConnected(
      host,
      () => document,
      'visibilitychange',
      () => host.requestUpdate(),
    );
  }

  /** For motion and sound. A reader who has the focus in it is attending to it, wherever the page has scrolled. */
  get isInSight(): boolean {
    return !this.#scrolledAway.has(this.#host) || this.#fillsScreen || !!this.#root.activeElement;
  }

  /** For what the reader would miss by not looking, whatever has the focus. */
  get isOnScreen(): boolean {
    return this.#shows(this.#host);
  }

  get areLanesOnScreen(): boolean {
    return this.#shows(this.#lanes ?? this.#host);
  }

  hostConnected(): void {
    if (!globalThis.IntersectionObserver) return;
    this.#observer ??= new IntersectionObserver((entries) => entries.forEach((entry) => this.#note(entry)));
    this.#observer.observe(this.#host);
  }

  /** Only a claim needs the lanes in view, so other tables are spared the updates. */
  hostUpdated(): void {
    const lanes = this.#host.isConnected ? (this.#root.querySelector('.claim')?.closest('.lanes') ?? null) : null;
    if (lanes === this.#lanes) return;
    if (this.#lanes) this.#observer?.unobserve(this.#lanes);
    if (lanes) this.#observer?.observe(lanes);
    this.#lanes = lanes;
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#lanes = null;
  }

  get #root(): ShadowRoot {
    return this.#host.renderRoot as ShadowRoot;
  }

  get #fillsScreen(): boolean {
    return !!this.#root.fullscreenElement || !!this.#root.querySelector('dialog');
  }

  #shows(element: Element): boolean {
    return !document.hidden && (!this.#scrolledAway.has(element) || this.#fillsScreen);
  }

  #note({ target, isIntersecting }: IntersectionObserverEntry): void {
    if (isIntersecting !== this.#scrolledAway.has(target)) return;
    this.#scrolledAway[isIntersecting ? 'delete' : 'add'](target);
    // A table that is not drawn yet has nothing to stop.
    if (!isWaitingToDraw(this.#host)) this.#host.requestUpdate();
  }
}
