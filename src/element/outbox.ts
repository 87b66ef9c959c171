import type { ReactiveElement } from '@lit/reactive-element';
import { clone } from '../engine/lists.js';
import type { PageEvent } from './events.js';

/**
 * Tells the page what happened, in order, once the table shows it. Listeners may call the element back:
 * what they cause joins the end of the queue.
 */
export class Outbox {
  readonly #host: ReactiveElement;
  #queue: PageEvent[] = [];
  readonly #waiting: (() => void)[] = [];

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  /** Resolves once the events have fired, or can no longer be waited for. */
  post(events: readonly PageEvent[]): Promise<void> {
    this.#queue.push(...events);
    this.#host.requestUpdate();
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** An abandoned game has nothing more to say. */
  dropGameEvents(): void {
    this.#queue = this.#queue.filter((event) => event.type === 'configerror');
  }

  /** Events are held back while the element is out of the page. */
  deliver(): void {
    const host = this.#host;
    // A listener that changes the table holds back what follows until that is shown too.
    while (host.isConnected && !host.isUpdatePending && this.#queue.length) {
      const { type, ...detail } = clone(this.#queue.shift() as PageEvent);
      host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    }
    if (!host.isUpdatePending) for (const resolve of this.#waiting.splice(0)) resolve();
  }
}
