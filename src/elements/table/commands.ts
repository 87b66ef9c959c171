import type { ReactiveElement } from '@lit/reactive-element';
import { CHARACTERS, type Cast } from '../../config/cast.js';
import type { ChosenGame, ReaderSettings } from '../../config/in-force.js';
import type { OwnGame } from '../../config/own-game.js';
import { isSameJson } from '../../engine/lists.js';
import { isPersonsTurn } from '../../engine/seats.js';
import type { Action, Setup } from '../../engine/types.js';
import type { GameFlow } from '../../game/game-flow.js';
import { aborted, mayBeDropped } from '../../game/roll-queue.js';
import { buttonAt, type Press } from '../../game/stage.js';
import { TableMatch } from '../../game/table-match.js';
import type { SavedGame } from '../../storage/saved-games.js';
import type { Commands } from '../../view/table/props.js';
import type { EventQueue } from '../shared/event-queue.js';
import type { ConfigController } from './config-controller.js';
import type { GameController } from './game-controller.js';
import type { Link } from './links.js';
import type { SavingController } from './saving-controller.js';

/** A config that plays `setup`, with the seed of `match` if that has one. */
const gameConfigOf = (setup: Setup, match: TableMatch): ChosenGame['gameConfig'] => ({
  setup,
  dice: [],
  seed: match.seed?.key,
});

const asOwnGame = ({ setup, cast, realDice }: OwnGame, match: TableMatch): ChosenGame => ({
  gameConfig: gameConfigOf(setup, match),
  cast,
  mode: realDice ? 'real-dice' : 'play',
  isOwn: true,
});

/** All that can be done to a table's game. Its buttons and its methods both come here. */
export class TableCommands implements Commands {
  readonly #host: ReactiveElement;
  readonly #game: GameController;
  readonly #config: ConfigController;
  readonly #saving: SavingController;
  readonly #events: EventQueue;

  constructor(
    host: ReactiveElement,
    game: GameController,
    config: ConfigController,
    saving: SavingController,
    events: EventQueue,
  ) {
    this.#host = host;
    this.#game = game;
    this.#config = config;
    this.#saving = saving;
    this.#events = events;
  }

  pressMainButton(press: Press): void {
    const flow = this.#game.currentFlow();
    const { offer } = this.#saving;
    if (offer) return this.#acceptOffer(offer);
    const { action, ready } = buttonAt(flow.stage, flow.match.game);
    if (!ready || !this.#host.isConnected) return;
    switch (action) {
      case 'playAgain':
        return this.newGame();
      case 'nextRound':
        return flow.nextRound();
      case 'pause':
        flow.pause();
        return this.#config.chooseSettings({ autoplay: false });
      default:
        return flow.takeTurn(press);
    }
  }

  roll(dice?: readonly number[]): Promise<void> {
    return this.#move((flow) => {
      if (!flow.match.isFigure) return flow.startThrow(dice);
      return flow.stepOn(Array.isArray(dice) ? { type: 'roll', dice } : { type: 'roll' });
    });
  }

  pickOrClaim(action: Action): Promise<void> {
    return this.#move((flow) => (flow.match.isFigure ? flow.stepOn(action) : flow.pickOrClaim(action)));
  }

  enterThrow(dice: readonly number[]): Promise<void> {
    return this.#move((flow) => flow.enterThrow(dice));
  }

  undo(): Promise<void> {
    return this.#move((flow) => flow.undo());
  }

  /** The computers' moves since then go too, or they would only be made afresh. */
  undoPersonsMove(): void {
    const flow = this.#game.currentFlow();
    while (flow.match.canUndo) {
      flow.undo();
      if (isPersonsTurn(flow.match.game) || !flow.match.game.setup.humans) return;
    }
  }

  stepOn(): Promise<void> {
    return this.#move((flow) => flow.stepOn());
  }

  goToStep(step: number): void {
    const { wholeMatch, id, step: present } = this.#game.currentFlow().match;
    if (wholeMatch) this.#game.open(TableMatch.ofFigure(wholeMatch, step, id), step < present ? 'undo' : 'code');
  }

  /** The page hears of the deal again, with its true first roller. */
  chooseFirst(seat: number): void {
    const { match, stage } = this.#game.currentFlow();
    if (stage.name !== 'rollingOff') return;
    match.startWith(seat);
    this.#game.open(match, 'newGame');
    this.#saving.saveGame();
  }

  nextRound(): void {
    this.#game.currentFlow().nextRound();
  }

  newGame(): void {
    this.#game.newGame();
  }

  declineOffer(): void {
    this.#saving.closeOffer();
    this.#host.requestUpdate();
  }

  continueGame(listed: SavedGame): void {
    this.#game.currentFlow();
    const saved = this.#saving.latestOf(listed);
    if (saved) this.#game.open(this.#setUpFor(saved), 'resume');
    else this.#host.requestUpdate();
  }

  removeGame(saved: SavedGame): void {
    this.#saving.remove(saved);
    this.#host.requestUpdate();
  }

  /** The author's staged throws have no part in it. */
  startOwnGame(own: OwnGame): void {
    const { match } = this.#game.currentFlow();
    const chosen = asOwnGame(own, match);
    const isSame = isSameJson(chosen.gameConfig, this.#config.inForce.gameConfig);
    this.#config.chooseGame(chosen);
    this.#game.open(isSame ? match.again() : TableMatch.first(chosen.gameConfig), 'newGame');
    this.#saving.saveOwnGame(own);
    this.#saving.saveGame();
  }

  /** The game on the table goes on, with the names and characters of `own`. */
  renamePlayers(own: OwnGame): void {
    const { offer } = this.#saving;
    if (offer) this.continueGame(offer);
    const { match } = this.#game.currentFlow();
    if (match.game.seats.length !== own.setup.players.length) return this.startOwnGame(own);
    this.#saving.renameWinners(match, own.setup.players);
    match.rename(own.setup.players);
    this.#config.chooseGame(asOwnGame({ ...own, setup: match.game.setup }, match));
    this.#game.open(match, 'resume');
    this.#saving.saveOwnGame(own);
  }

  /** It throws if the code is refused. */
  openLink({ code, characters }: Link): void {
    this.#game.currentFlow();
    const match = TableMatch.fromCode(code, { exclusion: 'loaded' }, this.#config.inForce.authors.gameConfig);
    this.#setUpVisitor(match, { characters, typed: [] });
    this.#game.open(match, 'code');
  }

  chooseSettings(settings: ReaderSettings): void {
    this.#config.chooseSettings(settings);
    this.#saving.saveSettings(settings);
  }

  #acceptOffer(offer: SavedGame): void {
    if (offer.match.isFinished) this.#game.open(this.#setUpFor(offer).again(), 'newGame');
    else this.continueGame(offer);
  }

  /** Puts a saved game's set-up in force, and gives a copy of its match to play on. */
  #setUpFor(saved: SavedGame): TableMatch {
    const authors = saved.own && !saved.staged ? undefined : this.#config.inForce.authors.gameConfig;
    const { code, id, exclusion } = saved.match;
    const match = TableMatch.fromCode(code, { id, exclusion }, authors);
    if (saved.own) this.#config.chooseGame(asOwnGame({ ...saved, setup: match.game.setup }, match));
    else this.#setUpVisitor(match, saved.cast);
    return match;
  }

  /** A match from a code brings its own set-up, which may be just the author's. */
  #setUpVisitor(match: TableMatch, { characters, typed }: Cast): void {
    const { authors } = this.#config.inForce;
    const { setup } = match.game;
    const isAuthors = isSameJson(setup, authors.gameConfig.setup);
    const cast = { characters, typed: isAuthors ? authors.cast.typed : typed };
    const chosen = { gameConfig: gameConfigOf(setup, match), cast, isOwn: false };
    this.#config.chooseGame(isAuthors && isSameJson(characters, CHARACTERS) ? undefined : chosen);
  }

  /** Resolves once the move's events have fired. A move that is refused rejects. */
  #move(make: (flow: GameFlow) => Promise<void> | void): Promise<void> {
    try {
      if (!this.#host.isConnected) throw aborted();
      const landed = make(this.#game.currentFlow());
      return landed ? mayBeDropped(landed.then(() => this.#events.whenFired())) : this.#events.whenFired();
    } catch (error) {
      return Promise.reject(error as Error);
    }
  }
}
