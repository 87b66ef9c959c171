import type { ReactiveController, ReactiveControllerHost } from '@lit/reactive-element';
import type { ReaderSettings } from '../../config/in-force.js';
import { digestOf } from '../../engine/random.js';
import { isPlayersAct, type Change } from '../../game/changes.js';
import type { GameFlow } from '../../game/game-flow.js';
import type { TableMatch } from '../../game/table-match.js';
import { digestOfConfig, prefixOf } from '../../storage/addresses.js';
import { adopt } from '../../storage/adopt.js';
import { migrate } from '../../storage/migrate.js';
import { Offer } from '../../storage/offer.js';
import { OwnGames } from '../../storage/own-games.js';
import { loadSettings, saveSettings } from '../../storage/preferences.js';
import { RESULT, addResult, mergedBy, renameWinners, renamesIn, resultName, tallyOf } from '../../storage/results.js';
import { SavedGames, type SavedGame } from '../../storage/saved-games.js';
import { TableStore } from '../../storage/table-store.js';
import { listenWhileConnected } from '../shared/listen.js';
import type { AddressController } from './address-controller.js';
import type { ConfigController } from './config-controller.js';

/** Saves the table's games, results and choices as they change, and finds them again on the next visit. */
export class SavingController implements ReactiveController {
  readonly #flow: GameFlow;
  readonly #config: ConfigController;
  readonly #address: AddressController;
  #store = new TableStore();
  #author = '';
  #offer: Offer | undefined;
  /** There are none unless the author allows it. */
  games: SavedGames | undefined;
  own = new OwnGames(this.#store, '');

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

  get hasFailed(): boolean {
    return !!this.games?.isUnsaved(this.#flow.match);
  }

  get gameToOffer(): SavedGame | undefined {
    return this.#offer?.gameFor(this.#link);
  }

  /** Each seat's wins so far, where several people play. */
  tallyOf({ keepsTally, game }: TableMatch): number[] | undefined {
    return keepsTally ? tallyOf(this.#store, game) : undefined;
  }

  mergedBy(before: readonly string[], after: readonly string[]): string | undefined {
    return mergedBy(this.#store, renamesIn(before, after));
  }

  renamePlayers(before: readonly string[], after: readonly string[]): void {
    const renames = renamesIn(before, after);
    renameWinners(this.#store, renames);
    this.games?.renamePlayers(renames);
  }

  clearTally(): void {
    this.#store.removeAll(RESULT);
  }

  /** All that the table has stored, under any set-up of the author's. */
  forget(): void {
    this.#store.removeAll('');
    this.#findGames();
  }

  saveSettings(settings: ReaderSettings): void {
    saveSettings(this.#store, settings);
  }

  hostConnected(): void {
    this.#store.reread();
  }

  hostUpdate(): void {
    this.#followPage();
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
  #followPage(): void {
    const { save, authors, sound: authorsSound } = this.#config.inForce;
    const address = save === 'all' ? this.#address.current : undefined;
    const prefix = address && prefixOf(address.home ?? address.place);
    const author = digestOfConfig(authors.gameConfig);
    if (prefix === this.#store.prefix && author === this.#author) return;
    if (prefix !== this.#store.prefix) {
      this.#store = new TableStore(prefix);
      if (address?.home) adopt(this.#store, address.place, address.home, author);
      else if (address) migrate(this.#store, address.place);
      const settings = loadSettings(this.#store);
      if (authorsSound === 'none') delete settings.sound;
      if (Object.keys(settings).length) this.#config.chooseSettings(settings);
    }
    this.#author = author;
    this.#findGames();
  }

  #findGames(): void {
    this.own = new OwnGames(this.#store, this.#author);
    this.games = this.#store.prefix ? new SavedGames(this.#store, this.#author) : undefined;
    this.#offer = this.games && new Offer(this.games, this.own, this.#config.inForce.authors.gameConfig);
  }

  #follow(change: Change): void {
    if (!isPlayersAct(change)) return;
    const { cause, events, undone } = change;
    const { match } = this.#flow;
    this.#followPage();
    if (undone?.phase === 'over') this.#store.remove(resultName(match.id, undone));
    if (match.keepsTally && events.some(({ type }) => type === 'win')) addResult(this.#store, match.id, match.game);
    if (cause === 'move' && this.#playsItself && !this.games?.has(match)) return;
    const { cast, mode, overrides, isOwnGame: own } = this.#config.inForce;
    const realDice = mode === 'real-dice';
    if (own && (cause === 'newGame' || cause === 'resume')) this.own.save({ setup: match.game.setup, cast, realDice });
    const linkedDice = !own && 'mode' in overrides;
    this.games?.save(match, { cast, own, realDice, linkedDice, staged: match.hasStagedThrows, link: this.#link });
  }
}
