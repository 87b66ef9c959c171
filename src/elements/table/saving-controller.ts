import type { ReactiveController, ReactiveControllerHost } from '@lit/reactive-element';
import type { ReaderSettings } from '../../config/in-force.js';
import type { OwnGame } from '../../config/own-game.js';
import { digestOf } from '../../engine/random.js';
import { isOpening, isPlayersAct, type Change } from '../../game/changes.js';
import type { GameFlow } from '../../game/game-flow.js';
import type { TableMatch } from '../../game/table-match.js';
import { digestOfConfig, format1KeysOf, prefixOf } from '../../storage/addresses.js';
import {
  isOwnGameAside,
  loadOwnGame,
  loadSettings,
  saveOwnGame,
  saveSettings,
  setOwnGameAside,
} from '../../storage/preferences.js';
import { migrate } from '../../storage/migrate.js';
import { addResult, renameWinners, resultName, tallyOf } from '../../storage/results.js';
import { SavedGames, type SavedGame } from '../../storage/saved-games.js';
import { TableStore } from '../../storage/table-store.js';
import { listenWhileConnected } from '../shared/listen.js';
import type { AddressController } from './address-controller.js';
import type { ConfigController } from './config-controller.js';

/** Saves the table's games, results and choices as they change, and offers the last game on the next visit. */
export class SavingController implements ReactiveController {
  readonly #flow: GameFlow;
  readonly #config: ConfigController;
  readonly #address: AddressController;
  #store = new TableStore();
  #author = '';
  /** There are none unless the author allows it. */
  #games: SavedGames | undefined;
  /** The ids of the matches that were there on loading. */
  #offerable: string[] = [];

  constructor(host: ReactiveControllerHost, flow: GameFlow, config: ConfigController, address: AddressController) {
    this.#flow = flow;
    this.#config = config;
    this.#address = address;
    host.addController(this);
    flow.subscribe((change) => this.#follow(change));
    const listen = <Type extends keyof WindowEventMap>(
      type: Type,
      act: (event: WindowEventMap[Type]) => unknown,
    ): void => listenWhileConnected(host, () => window, type, act as EventListener);
    const catchUp = (): void => {
      this.#store.reread();
      host.requestUpdate();
    };
    listen('pagehide', () => this.#store.storeUnsaved());
    // A page that comes back from the browser's cache has heard nothing of other tabs. `clear()` comes with no key.
    listen('pageshow', ({ persisted }) => persisted && catchUp());
    listen('storage', ({ key }) => this.#store.prefix && (!key || key.startsWith(this.#store.prefix)) && catchUp());
  }

  get keepsGames(): boolean {
    return !!this.#games;
  }

  get hasFailed(): boolean {
    return !!this.#games?.isUnsaved(this.#flow.match);
  }

  /**
   * The game played last, from the page's link if it has one. A finished game is offered only if the reader set it up, so
   * that its players can play again.
   */
  get gameToOffer(): SavedGame | undefined {
    if (!this.#offerable.length) return undefined;
    const link = this.#link;
    const last = this.#games?.list.find(
      (game) => this.#offerable.includes(game.match.id) && (!link || game.link === link),
    );
    return (last?.own ? this.ownGameInForce : !last?.match.isFinished) ? last : undefined;
  }

  /** The games that are neither in play nor waiting for Continue. */
  gamesBesides(shown: TableMatch, offer: SavedGame | undefined): SavedGame[] {
    const isReopenable = offer?.match.isFinished;
    return this.#games?.list.filter(({ match }) => isReopenable || !match.leadsTo(shown)) ?? [];
  }

  /** The last game that the reader made their own. */
  get ownGame(): OwnGame | undefined {
    return loadOwnGame(this.#store, this.#author);
  }

  /** The same, unless they have gone back to the page's since. */
  get ownGameInForce(): OwnGame | undefined {
    return isOwnGameAside(this.#store, this.#author) ? undefined : this.ownGame;
  }

  /** Each seat's wins so far, where several people play. */
  tallyOf({ keepsTally, game }: TableMatch): number[] | undefined {
    return keepsTally ? tallyOf(this.#store, game) : undefined;
  }

  /** Another tab may have played a game on, or removed it, since it was drawn. */
  latestOf({ name, match }: SavedGame): SavedGame | undefined {
    this.#store.reread();
    return this.#games?.list.find((game) => game.name === name || match.leadsTo(game.match));
  }

  remove(game: SavedGame): void {
    this.#games?.remove(game);
  }

  renameWinners(before: readonly string[], after: readonly string[]): void {
    renameWinners(this.#store, before, after);
  }

  setOwnGameAside(): void {
    setOwnGameAside(this.#store, this.#author);
  }

  saveSettings(settings: ReaderSettings): void {
    saveSettings(this.#store, settings);
  }

  hostConnected(): void {
    this.#store.reread();
  }

  hostUpdate(): void {
    this.#open();
  }

  hostDisconnected(): void {
    this.#store.storeUnsaved();
  }

  get #link(): string | undefined {
    const code = this.#address.link?.code;
    return code && digestOf(code);
  }

  /** Such a table would leave a game at every visit, and those would push out the reader's own. */
  get #playsItself(): boolean {
    const { autoplay, overrides } = this.#config.inForce;
    return autoplay && !overrides.autoplay;
  }

  /** Follows the table's address, and the author's set-up and `save`. */
  #open(): void {
    const { save, authors, sound: authorsSound } = this.#config.inForce;
    const address = save === 'all' ? this.#address.current : undefined;
    const prefix = address && prefixOf(address);
    const author = digestOfConfig(authors.gameConfig);
    if (prefix === this.#store.prefix && author === this.#author) return;
    if (prefix !== this.#store.prefix) {
      this.#store = new TableStore(prefix);
      for (const key of address ? format1KeysOf(address) : []) migrate(this.#store, key);
      const settings = loadSettings(this.#store);
      if (authorsSound === 'none') delete settings.sound;
      if (Object.keys(settings).length) this.#config.chooseSettings(settings);
    }
    this.#author = author;
    this.#games = address && new SavedGames(this.#store, author);
    this.#offerable = this.#games?.list.map(({ match }) => match.id) ?? [];
  }

  #follow(change: Change): void {
    if (!isPlayersAct(change)) return;
    const { cause, events, undone } = change;
    const { match } = this.#flow;
    this.#open();
    if (undone?.phase === 'over') this.#store.remove(resultName(match.id, undone));
    if (match.keepsTally && events.some(({ type }) => type === 'win')) addResult(this.#store, match.id, match.game);
    if (cause === 'move' && this.#playsItself && !this.#games?.has(match)) return;
    const { cast, mode, isOwnGame: own } = this.#config.inForce;
    const realDice = mode === 'real-dice';
    if (own && isOpening(change)) saveOwnGame(this.#store, this.#author, { setup: match.game.setup, cast, realDice });
    this.#games?.save(match, { cast, own, realDice, staged: match.hasStagedThrows, link: this.#link });
  }
}
