import type { ReactiveController, ReactiveElement } from '@lit/reactive-element';

/** Follows which slots the author fills, as a classic script draws an element before the parser has reached its children. */
export class SlotsController implements ReactiveController {
  readonly #host: ReactiveElement;
  #observer: MutationObserver | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  get filled(): string[] {
    return [...this.#host.children].map(({ slot }) => slot);
  }

  hostConnected(): void {
    this.#observer ??= new MutationObserver(() => this.#host.requestUpdate());
    this.#observer.observe(this.#host, { childList: true });
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }
}
