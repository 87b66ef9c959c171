import type { ReactiveController, ReactiveElement } from '@lit/reactive-element';
import { digestOfConfig, prefixOf, type Address } from '../../storage/addresses.js';
import type { ConfigController } from './config-controller.js';
import { linkIn, routeIn, urlOf, type Link } from './links.js';

/** The keys of the tables that are in the page now. */
const taken = new Set<string>();

/** Which table this is, on which page: its `id`, or else its number among the tables without one. */
export class AddressController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #config: ConfigController;
  #name = '';
  #id = '';
  /** The author's set-up when the address was taken. There is none while the table is out of the page. */
  #heldFor: string | undefined;
  /** There is none before the first update. */
  current: Address | undefined;

  constructor(host: ReactiveElement, config: ConfigController) {
    this.#host = host;
    this.#config = config;
    host.addController(this);
  }

  /** The link in the page's address, if that is for this table. */
  get link(): Link | undefined {
    return this.#config.inForce.share ? linkIn(this.#location.hash, this.#name) : undefined;
  }

  urlOf(link: Link): string {
    return urlOf(this.#location, this.#name, link);
  }

  /**
   * Not on connecting, as a table that this one replaces may leave later in the same task. One that comes back to the same
   * page keeps its name, if that is still free. A framework may reuse a table on its next page, with another `id` or set-up.
   */
  hostUpdate(): void {
    const { id, isConnected } = this.#host;
    const author = digestOfConfig(this.#config.inForce.authors.gameConfig);
    if (!isConnected || (author === this.#heldFor && id === this.#id)) return;
    this.#release();
    if (id !== this.#id) this.#name = '';
    const { pathname, search, hash } = this.#location;
    const page = { path: pathname, query: search, route: routeIn(hash) };
    const isFree = (name: string): boolean => !!name && !taken.has(prefixOf({ ...page, name }));
    if (id && isFree(id)) this.#name = id;
    for (let number = 1; !isFree(this.#name); number++) this.#name = id ? `${id}~${number}` : `${number}`;
    this.current = { ...page, name: this.#name };
    this.#id = id;
    this.#heldFor = author;
    taken.add(prefixOf(this.current));
  }

  hostDisconnected(): void {
    this.#release();
  }

  #release(): void {
    if (this.#heldFor && this.current) taken.delete(prefixOf(this.current));
    this.#heldFor = undefined;
  }

  get #location(): Location {
    // A document that is not shown has no address of its own.
    return this.#host.ownerDocument.location ?? location;
  }
}
