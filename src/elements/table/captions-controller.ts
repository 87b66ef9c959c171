import type { ReactiveController, ReactiveElement } from '@lit/reactive-element';

/** Follows the author's captions, as a classic script draws a figure before the parser has reached them. */
export class CaptionsController implements ReactiveController {
  readonly #host: ReactiveElement;
  #observer: MutationObserver | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** The steps that have a caption. */
  get steps(): number[] {
    return [...this.#host.children].flatMap(({ slot }) => /^step-(\d+)$/.exec(slot)?.slice(1).map(Number) ?? []);
  }

  hostConnected(): void {
    (this.#observer ??= new MutationObserver(() => this.#host.requestUpdate())).observe(this.#host, {
      childList: true,
    });
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }
}
