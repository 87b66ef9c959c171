import { savedTableKey } from '../../../storage/saved-tables.js';

/** The keys of the tables that are in the page now. */
const taken = new Set<string>();

const LINK = /[#?&](hyn-[^=&]*=)([^&]*)$/;

/** A fragment such as `#/rules` names a page too. */
const routeOf = ({ hash }: Location): string => (/^#[/!]/.test(hash) ? hash.replace(LINK, '') : '');

const pageOf = (location: Location): string => location.pathname + location.search + routeOf(location);

/** Which table this is, on which page: its `id`, or else its number among the tables without one. */
export class Place {
  readonly #host: Element;
  #name = '';
  #key = '';
  #isHeld = false;

  constructor(host: Element) {
    this.#host = host;
  }

  /** Where its game is saved. It is empty until the place is taken. */
  get key(): string {
    return this.#key;
  }

  /** The code in the page's address, if that is for this table. */
  get linkedCode(): string | undefined {
    const [, label, code] = LINK.exec(this.#location.hash) ?? [];
    return label === this.#label ? code : undefined;
  }

  linkTo(code: string): string {
    const route = routeOf(this.#location);
    const joint = route.includes('?') ? '&' : '?';
    return this.#location.href.split('#')[0] + (route ? route + joint : '#') + this.#label + code;
  }

  /** A table that comes back to the same page keeps its place, if that is still free. */
  take(): void {
    if (this.#isHeld) return;
    const { id } = this.#host;
    const page = pageOf(this.#location);
    const isFree = (name: string): boolean => !!name && !taken.has(savedTableKey(page, name));
    if (id && isFree(id)) this.#name = id;
    for (let number = 1; !isFree(this.#name); number++) this.#name = id ? `${id}~${number}` : `${number}`;
    this.#key = savedTableKey(page, this.#name);
    this.#isHeld = true;
    taken.add(this.#key);
  }

  leave(): void {
    if (this.#isHeld) taken.delete(this.#key);
    this.#isHeld = false;
  }

  get #location(): Location {
    // A document that is not shown has no address of its own.
    return this.#host.ownerDocument.location ?? location;
  }

  get #label(): string {
    return new URLSearchParams([[`hyn-${this.#name}`, '']]).toString();
  }
}
