import type { ReactiveController, ReactiveElement } from '@lit/reactive-element';

/** WordPress and Markdown leave line breaks and empty paragraphs between a tag's children. */
const isStray = (node: Node): boolean => {
  if (node.nodeType === Node.TEXT_NODE) return !node.textContent?.trim();
  return ['#comment', 'BR', 'P'].includes(node.nodeName) && [...node.childNodes].every(isStray);
};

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

  /** Whether any child that is for no slot has something to show. */
  get hasContent(): boolean {
    return [...this.#host.childNodes].some((node) => !(node as Element).slot && !isStray(node));
  }

  hostConnected(): void {
    this.#observer ??= new MutationObserver(() => this.#host.requestUpdate());
    this.#observer.observe(this.#host, { childList: true, characterData: true, subtree: true });
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }
}
