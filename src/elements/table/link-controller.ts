import type { ReactiveController, ReactiveElement } from '@lit/reactive-element';
import { GameError } from '../../engine/errors.js';
import { isOpening } from '../../game/changes.js';
import type { GameFlow } from '../../game/game-flow.js';
import type { EventQueue } from '../shared/event-queue.js';
import { listenWhileConnected } from '../shared/listen.js';
import type { AddressController } from './address-controller.js';
import type { ConfigController } from './config-controller.js';
import type { GameController } from './game-controller.js';
import { fromLink } from './games-to-open.js';

/** Opens the game that the page's address has for this table, on loading and whenever its fragment changes. */
export class LinkController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #address: AddressController;
  readonly #game: GameController;
  readonly #config: ConfigController;
  readonly #events: EventQueue;
  #opened: string | undefined;
  /** The link was refused, and no other link or game has been opened since. */
  isDamaged = false;

  constructor(
    host: ReactiveElement,
    address: AddressController,
    flow: GameFlow,
    game: GameController,
    config: ConfigController,
    events: EventQueue,
  ) {
    this.#host = host;
    this.#address = address;
    this.#game = game;
    this.#config = config;
    this.#events = events;
    host.addController(this);
    listenWhileConnected(
      host,
      () => window,
      'hashchange',
      () => this.#follow(),
    );
    flow.subscribe((change) => isOpening(change) && (this.isDamaged = false));
  }

  hostUpdate(): void {
    if (!this.#host.hasUpdated) this.#follow();
  }

  /** Going back to a link that is already open leaves the game as it is. */
  #follow(): void {
    const { link } = this.#address;
    if (!link) return;
    this.isDamaged = false;
    this.#host.requestUpdate();
    if (link.code === this.#opened) return;
    try {
      this.#game.open(fromLink(link, this.#config.inForce.authors), 'code');
      this.#opened = link.code;
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      this.isDamaged = true;
      this.#events.queueProblem({ attribute: 'game', value: link.code, message: error.message });
    }
    // It has its height, and so its place in the page, once it is drawn.
    void this.#host.updateComplete.then(() => this.#host.scrollIntoView({ block: 'nearest' }));
  }
}
