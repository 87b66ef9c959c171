import type { ReactiveController, ReactiveControllerHost } from '@lit/reactive-element';
import type { ReaderSettings } from '../../config/in-force.js';
import type { OwnGame } from '../../config/own-game.js';
import { digestOf } from '../../engine/random.js';
import { distinctNames } from '../../engine/setup.js';
import type { Change } from '../../game/changes.js';
import type { GameFlow } from '../../game/game-flow.js';
import type { TableMatch } from '../../game/table-match.js';
import { Tally } from '../../game/tally.js';
import { SaveSlot, digestOfConfig } from '../../storage/save-slot.js';
import type { ReaderChoices, SavedGame } from '../../storage/saved-tables.js';
import type { AddressController } from './address-controller.js';
import type { ConfigController } from './config-controller.js';

/** Saves the game as it changes, with the reader's choices and the tally, and offers it on the next visit. */
export class SavedGamesController implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  readonly #flow: GameFlow;
  readonly #config: ConfigController;
  readonly #address: AddressController;
  #slot: SaveSlot | undefined;
  #tally = new Tally();
  #isOfferOpen = true;

  constructor(host: ReactiveControllerHost, flow: GameFlow, config: ConfigController, address: AddressController) {
    this.#host = host;
    this.#flow = flow;
    this.#config = config;
    this.#address = address;
    host.addController(this);
    flow.subscribe((change) => this.#follow(change));
  }

  /** No game is offered once one has been played here, or over a link that it did not come from. */
  get offer(): SavedGame | undefined {
    const saved = this.#isOfferOpen && !this.#config.inForce.autoplay ? this.#slot?.game : undefined;
    return !this.#link || this.#link === saved?.link ? saved : undefined;
  }

  /** The last game that the reader started from Settings. */
  get ownGame(): OwnGame | undefined {
    return this.#slot?.ownGame;
  }

  /** Each seat's wins so far, where several people play. */
  tallyOf({ keepsTally, game }: TableMatch): number[] | undefined {
    return keepsTally ? distinctNames(game.setup.players).map((name) => this.#tally.winsOf(name)) : undefined;
  }

  startTally(): void {
    this.#tally = new Tally();
  }

  acceptOffer(): { saved?: SavedGame; own?: OwnGame } {
    // Another tab may have played on, or finished.
    this.#slot?.reread();
    const saved = this.#slot?.game;
    this.#tally = new Tally(saved?.tally);
    this.#closeOffer();
    return { saved, own: saved?.own ? this.ownGame : undefined };
  }

  declineOffer(): void {
    if (this.offer) this.remove(this.offer.id);
    this.#closeOffer();
  }

  remove(id: string): void {
    this.#slot?.dropGame(id);
  }

  keepChoices(choices: ReaderChoices): void {
    this.#slot?.keepChoices(choices);
  }

  keepSettings({ speed, sound, untimed }: ReaderSettings): void {
    if (speed) this.keepChoices({ speed });
    if (sound) this.keepChoices({ sound: sound === 'on' });
    if (untimed !== undefined) this.keepChoices({ untimed });
  }

  hostUpdate(): void {
    this.#openSlot();
  }

  get #link(): string | undefined {
    const code = this.#address.linkedCode;
    return code && digestOf(code);
  }

  #closeOffer(): void {
    this.#isOfferOpen = false;
    this.#host.requestUpdate();
  }

  /** Reads the table's entry, and brings back the reader's settings, once for each address and set-up. */
  #openSlot(): void {
    const { save, authorsGame, sound: authorsSound } = this.#config.inForce;
    const { key } = this.#address;
    if (save !== 'all' || !key) return void (this.#slot = undefined);
    const author = digestOfConfig(authorsGame);
    if (key === this.#slot?.key && author === this.#slot.author) return;
    this.#slot = new SaveSlot(key, author);
    const { speed, sound, untimed } = this.#slot.choices;
    if (speed) this.#config.chooseSettings({ speed });
    if (sound !== undefined && authorsSound !== 'none') this.#config.chooseSettings({ sound: sound ? 'on' : 'off' });
    if (untimed) this.#config.chooseSettings({ untimed });
  }

  #follow({ cause, events, formerWinners = [] }: Change): void {
    const { match, stage } = this.#flow;
    const isPlayed = cause === 'move' || cause === 'undo' || cause === 'newGame';
    if (isPlayed || stage.name === 'tumbling') this.#isOfferOpen = false;
    if (!isPlayed) return;
    const namesOf = (seats: readonly number[]): string[] =>
      match.keepsTally ? seats.map((seat) => distinctNames(match.game.setup.players)[seat]) : [];
    if (events.some(({ type }) => type === 'win')) this.#tally.count(namesOf(match.game.winners), 1);
    this.#tally.count(namesOf(formerWinners), -1);
    this.#save(match);
  }

  /** There is something to come back to once a move is made, or if the set-up is the reader's own. */
  #save(match: TableMatch): void {
    this.#openSlot();
    const { id, exclusion, isFinished, canUndo } = match;
    const own = this.#config.inForce.isOwnGame;
    if (isFinished || !(canUndo || own)) this.remove(id);
    else this.#slot?.keepGame({ code: match.code, id, exclusion, own, link: this.#link, tally: this.#tally.rows });
  }
}
