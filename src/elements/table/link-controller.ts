import type { ReactiveController, ReactiveElement } from '@lit/reactive-element';
import type { ConfigErrorDetail } from '../../config/texts.js';
import { GameError } from '../../engine/errors.js';
import { isOpening } from '../../game/changes.js';
import type { GameFlow } from '../../game/game-flow.js';
import { listenWhileConnected } from '../shared/listen.js';
import type { AddressController } from './address-controller.js';
import type { TableCommands } from './commands.js';

/** Opens the game that the page's address has for this table, on loading and whenever its fragment changes. */
export class LinkController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #address: AddressController;
  readonly #commands: TableCommands;
  #opened: string | undefined;
  /** Why the link was refused, until another game is opened. */
  problems: readonly ConfigErrorDetail[] = [];

  constructor(host: ReactiveElement, address: AddressController, flow: GameFlow, commands: TableCommands) {
    this.#host = host;
    this.#address = address;
    this.#commands = commands;
    host.addController(this);
    listenWhileConnected(
      host,
      () => window,
      'hashchange',
      () => this.#follow(),
    );
    flow.subscribe((change) => isOpening(change) && (this.problems = []));
  }

  hostUpdate(): void {
    if (!this.#host.hasUpdated) this.#follow();
  }

  /** Going back to a link that is already open leaves the game as it is. */
  #follow(): void {
    const code = this.#address.linkedCode;
    if (code === undefined || code === this.#opened) return;
    try {
      this.#commands.openLink(code);
      this.#opened = code;
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      this.problems = [{ attribute: 'game', value: code, message: error.message }];
      this.#host.requestUpdate();
    }
    // It has its height, and so its place in the page, once it is drawn.
    void this.#host.updateComplete.then(() => this.#host.scrollIntoView({ block: 'nearest' }));
  }
}
