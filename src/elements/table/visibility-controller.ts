import type { ReactiveController, ReactiveElement } from '@lit/reactive-element';
import { isWaitingToDraw } from '../shared/base-element.js';

/** Knows whether the table has been scrolled away, where it is to make no motion and no sound. */
export class VisibilityController implements ReactiveController {
  readonly #host: ReactiveElement;
  #observer: IntersectionObserver | undefined;
  #intersects = true;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** A reader who has it in full screen, or has the focus in it, is attending to it wherever the page has scrolled. */
  get isInSight(): boolean {
    const root = this.#host.renderRoot as ShadowRoot;
    return this.#intersects || !!root.fullscreenElement || !!root.activeElement || !!root.querySelector('dialog');
  }

  hostConnected(): void {
    if (!globalThis.IntersectionObserver) return;
    this.#observer ??= new IntersectionObserver((entries) => {
      const intersects = entries.at(-1)?.isIntersecting ?? true;
      // Scrolling away stops the animations, and a table that is not drawn yet has none.
      if (intersects !== this.#intersects && !isWaitingToDraw(this.#host)) this.#host.requestUpdate();
      this.#intersects = intersects;
    });
    this.#observer.observe(this.#host);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }
}
