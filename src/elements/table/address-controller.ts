import type { ReactiveController, ReactiveElement } from '@lit/reactive-element';
import { digestOfConfig, prefixOf, type Address, type TableAddresses } from '../../storage/addresses.js';
import type { ConfigController } from './config-controller.js';
import { linkIn, routeIn, urlOf, type Link } from './links.js';

/** The keys of the tables that are in the page now. */
const taken = new Set<string>();

const keysOf = ({ place, home }: TableAddresses): string[] => (home ? [place, home] : [place]).map(prefixOf);

const pageAt = ({ pathname, search, hash }: Location | HTMLAnchorElement): Omit<Address, 'name'> => ({
  path: pathname,
  query: search,
  route: routeIn(hash),
});

/** The name that it `had`, if that is still free. Otherwise its `id`, or else its number among the tables without one. */
const withFreeName = (page: Omit<Address, 'name'>, id: string, had: string | undefined): Address => {
  const isFree = (name: string | undefined): name is string => !!name && !taken.has(prefixOf({ ...page, name }));
  let name = isFree(id) ? id : had;
  for (let number = 1; !isFree(name); number++) name = id ? `${id}~${number}` : `${number}`;
  return { ...page, name };
};

/** Which table this is: on the page that shows it, and on the page that its `permalink` names. */
export class AddressController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #config: ConfigController;
  #id = '';
  #permalink: string | undefined;
  /** The author's set-up when the addresses were taken. There is none while the table is out of the page. */
  #heldFor: string | undefined;
  /** There are none before the first update. */
  current: TableAddresses | undefined;

  constructor(host: ReactiveElement, config: ConfigController) {
    this.#host = host;
    this.#config = config;
    host.addController(this);
  }

  /** The link in the page's address, if that is for this table. */
  get link(): Link | undefined {
    return this.current && this.#config.inForce.share ? linkIn(this.#location.hash, this.current) : undefined;
  }

  /** It names the dice only where they are not the page's. */
  urlOf(link: Link): string {
    const isPagesDice = link.realDice === (this.#config.inForce.authors.mode === 'real-dice');
    const { href } = this.#homePage ?? this.#location;
    return this.current ? urlOf(href, this.current, isPagesDice ? { ...link, realDice: undefined } : link) : href;
  }

  /**
   * Not on connecting, as a table that this one replaces may leave later in the same task. A framework may reuse a table on
   * its next page, with another `id`, `permalink` or set-up.
   */
  hostUpdate(): void {
    const { id, isConnected } = this.#host;
    const { authors, permalink } = this.#config.inForce;
    const author = digestOfConfig(authors.gameConfig);
    if (!isConnected || (author === this.#heldFor && id === this.#id && permalink === this.#permalink)) return;
    this.#release();
    const had = id === this.#id ? this.current : undefined;
    const homePage = this.#homePage;
    const host = homePage?.host === this.#location.host ? '' : homePage?.host;
    this.current = {
      place: withFreeName(pageAt(this.#location), id, had?.place.name),
      home:
        homePage &&
        withFreeName({ ...pageAt(homePage), host }, id, permalink === this.#permalink ? had?.home?.name : undefined),
    };
    this.#id = id;
    this.#permalink = permalink;
    this.#heldFor = author;
    for (const key of keysOf(this.current)) taken.add(key);
  }

  hostDisconnected(): void {
    this.#release();
  }

  #release(): void {
    if (this.#heldFor && this.current) for (const key of keysOf(this.current)) taken.delete(key);
    this.#heldFor = undefined;
  }

  /** The permalink, as a link in this page would read it. */
  get #homePage(): HTMLAnchorElement | undefined {
    const { permalink: href } = this.#config.inForce;
    return href ? Object.assign(this.#host.ownerDocument.createElement('a'), { href }) : undefined;
  }

  get #location(): Location {
    // A document that is not shown has no address of its own.
    return this.#host.ownerDocument.location ?? location;
  }
}
