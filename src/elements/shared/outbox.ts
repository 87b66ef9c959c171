import type { ReactiveElement } from '@lit/reactive-element';
import { clone } from '../../engine/lists.js';
import type { PageEvent } from './events.js';
import { Pacer } from './pacer.js';

/** Listeners that keep changing the table get this many renders in a row, and then the page gets a turn. */
const MOST_RENDERS_IN_A_ROW = 20;

/**
 * Tells the page what happened, in order, once the table shows it. Listeners may call the element back:
 * what they cause joins the end of the queue.
 */
export class Outbox {
  readonly #host: ReactiveElement;
  readonly #pacer = new Pacer();
  #queue: PageEvent[] = [];
  #delivered: Promise<void> | undefined;
  #resolve: (() => void) | undefined;
  #rendersInARow = 0;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  /** Resolves once the events have fired, or can no longer be waited for. */
  post(events: readonly PageEvent[]): Promise<void> {
    this.#queue.push(...events);
    this.#host.requestUpdate();
    return (this.#delivered ??= new Promise((resolve) => (this.#resolve = resolve)));
  }

  /** An abandoned game has nothing more to say. */
  dropGameEvents(): void {
    this.#queue = this.#queue.filter((event) => event.type === 'configerror');
  }

  /** Events are held back while the element is out of the page. */
  deliver(): void {
    const host = this.#host;
    if (this.#rendersInARow >= MOST_RENDERS_IN_A_ROW) return this.#takeBreath();
    // A listener that changes the table holds back what follows until that is shown too.
    while (host.isConnected && !host.isUpdatePending && this.#queue.length) {
      const { type, ...detail } = clone(this.#queue.shift() as PageEvent);
      host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    }
    this.#rendersInARow = host.isUpdatePending ? this.#rendersInARow + 1 : 0;
    if (host.isUpdatePending) return;
    this.#resolve?.();
    this.#delivered = undefined;
  }

  #takeBreath(): void {
    this.#pacer.wait(this, 0, () => {
      this.#rendersInARow = 0;
      this.#host.requestUpdate();
    });
  }
}
