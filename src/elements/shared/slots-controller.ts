import type { ReactiveController, ReactiveElement } from '@lit/reactive-element';
import { stepOfSlot } from '../../config/hints.js';
import type { Printout } from '../../view/frame/frame.js';
import { isPrinting } from './printing.js';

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

  /** What a printer gets in place of a figure with this many moves. A still picture prints as it is. */
  printout(steps = 0): Printout | undefined {
    if (!steps || !isPrinting() || !this.#host.querySelector(':scope > [slot=fallback] [data-plain]')) return undefined;
    const children = [...this.#host.children].filter((child) => !child.hasAttribute('hidden'));
    const captioned = new Set(children.flatMap(({ slot }) => stepOfSlot(slot) ?? []));
    return { steps, captioned: [...captioned].filter((step) => step <= steps).sort((a, b) => a - b) };
  }

  hostConnected(): void {
    this.#observer ??= new MutationObserver(() => this.#host.requestUpdate());
    this.#observer.observe(this.#host, {
      childList: true,
      characterData: true,
      attributeFilter: ['slot'],
      subtree: true,
    });
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }
}
