import { savedTableKey } from '../../storage/saved-tables.js';

/** The keys of the tables that are in the page now. */
const taken = new Set<string>();

const LINK_PREFIX = '#hyn-';

/** A fragment that is a route, such as `#/rules`, names a page too. */
const pageOf = ({ pathname, search, hash }: Location): string => pathname + search + (/^#[/!]/.test(hash) ? hash : '');

/** Which table this is, on which page: its `id`, or else its number among the tables without one. */
export class Place {
  readonly #host: Element;
  #name = '';
  #key = '';

  constructor(host: Element) {
    this.#host = host;
  }

  /** Where its game is saved. */
  get key(): string {
    return this.#key;
  }

  /** The code in the page's address, if that is for this table. */
  get linkedCode(): string | undefined {
    const { hash } = this.#location;
    return hash.startsWith(this.#fragment) ? hash.slice(this.#fragment.length) : undefined;
  }

  linkTo(code: string): string {
    return this.#location.href.split('#')[0] + this.#fragment + code;
  }

  /** A table that comes back keeps its place, if that is still free. */
  take(): void {
    const { id } = this.#host;
    for (let number = 1; !this.#key || taken.has(this.#key); number++) {
      this.#name = id && number === 1 ? id : `${id}${id && '~'}${number}`;
      this.#key = savedTableKey(pageOf(this.#location), this.#name);
    }
    taken.add(this.#key);
  }

  leave(): void {
    taken.delete(this.#key);
  }

  get #location(): Location {
    // A document that is not shown has no address of its own.
    return this.#host.ownerDocument.location ?? location;
  }

  get #fragment(): string {
    return `${LINK_PREFIX}${new URLSearchParams([[this.#name, '']]).toString()}`;
  }
}
