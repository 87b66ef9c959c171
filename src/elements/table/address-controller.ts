import type { ReactiveController, ReactiveElement } from '@lit/reactive-element';
import { savedTableKey } from '../../storage/saved-tables.js';
import type { ConfigController } from './config-controller.js';

/** The keys of the tables that are in the page now. */
const taken = new Set<string>();

const LINK = /[#?&](hyn-[^=&]*=)([^&]*)$/;

/** A fragment such as `#/rules` names a page too. */
const routeOf = ({ hash }: Location): string => (/^#[/!]/.test(hash) ? hash.replace(LINK, '') : '');

const pageOf = (location: Location): string => location.pathname + location.search + routeOf(location);

/** Which table this is, on which page: its `id`, or else its number among the tables without one. */
export class AddressController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #config: ConfigController;
  #name = '';
  #key = '';
  #isHeld = false;

  constructor(host: ReactiveElement, config: ConfigController) {
    this.#host = host;
    this.#config = config;
    host.addController(this);
  }

  /** Where its game is saved. It is empty before the first update. */
  get key(): string {
    return this.#key;
  }

  /** The code in the page's address, if that is for this table. */
  get linkedCode(): string | undefined {
    const [, label, code] = LINK.exec(this.#location.hash) ?? [];
    return label === this.#label && this.#config.inForce.share ? code : undefined;
  }

  linkTo(code: string): string {
    const route = routeOf(this.#location);
    const joint = route.includes('?') ? '&' : '?';
    return this.#location.href.split('#')[0] + (route ? route + joint : '#') + this.#label + code;
  }

  /**
   * Not on connecting, as a table that this one replaces may leave later in the same task. One that comes back to the same
   * page keeps its name, if that is still free.
   */
  hostUpdate(): void {
    if (this.#isHeld || !this.#host.isConnected) return;
    const { id } = this.#host;
    const page = pageOf(this.#location);
    const isFree = (name: string): boolean => !!name && !taken.has(savedTableKey(page, name));
    if (id && isFree(id)) this.#name = id;
    for (let number = 1; !isFree(this.#name); number++) this.#name = id ? `${id}~${number}` : `${number}`;
    this.#key = savedTableKey(page, this.#name);
    this.#isHeld = true;
    taken.add(this.#key);
  }

  hostDisconnected(): void {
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
