import { isSameJson } from '../../engine/lists.js';
import type { ConfigErrorDetail } from '../../view/frame/notices.js';
import { misspeltAttributes } from '../../config/parsing/misspelt.js';
import type { Outbox } from './outbox.js';

/** What is wrong with an element's attributes. The console and the page hear of each problem once. */
export class Notices {
  readonly #host: Element;
  readonly #attributeNames: readonly string[];
  readonly #outbox: Outbox;
  #problems: readonly ConfigErrorDetail[] = [];

  constructor(host: Element, attributeNames: readonly string[], outbox: Outbox) {
    this.#host = host;
    this.#attributeNames = attributeNames;
    this.#outbox = outbox;
  }

  get problems(): readonly ConfigErrorDetail[] {
    return this.#problems;
  }

  /** Takes the values that are refused now, and adds any names that are misspelt. */
  update(refused: readonly ConfigErrorDetail[]): void {
    const known = this.#problems;
    this.#problems = [...misspeltAttributes(this.#host, this.#attributeNames), ...refused];
    for (const problem of this.#problems) {
      if (known.some((old) => isSameJson(old, problem))) continue;
      console.warn(`<${this.#host.localName}> ignored ${problem.attribute}: ${problem.message}`);
      void this.#outbox.post([{ type: 'configerror', ...problem }]);
    }
  }
}
