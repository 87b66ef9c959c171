import type { ReactiveElement } from '@lit/reactive-element';
import type { ReaderSettings } from '../../config/in-force.js';
import type { OwnGame } from '../../config/own-game.js';
import { isPersonsTurn } from '../../engine/seats.js';
import type { GameFlow } from '../../game/game-flow.js';
import { buttonAt, type Press } from '../../game/stage.js';
import type { SavedGame } from '../../storage/saved-games.js';
import type { Commands } from '../../view/table/props.js';
import type { ConfigController } from './config-controller.js';
import type { GameController } from './game-controller.js';
import { asOwnGame, fromSettings, withDice } from './games-to-open.js';
import type { SavingController } from './saving-controller.js';

/** What the reader's controls do. They act on the game that is shown, even while that is only on offer. */
export class TableCommands implements Commands {
  readonly #host: ReactiveElement;
  readonly #flow: GameFlow;
  readonly #game: GameController;
  readonly #config: ConfigController;
  readonly #saving: SavingController;

  constructor(
    host: ReactiveElement,
    flow: GameFlow,
    game: GameController,
    config: ConfigController,
    saving: SavingController,
  ) {
    this.#host = host;
    this.#flow = flow;
    this.#game = game;
    this.#config = config;
    this.#saving = saving;
  }

  pressMainButton(press: Press): void {
    const { stage, match } = this.#game.shown;
    const { action, ready } = buttonAt(stage, match.game);
    if (!ready || !this.#host.isConnected) return;
    if (stage.name === 'offering' && action !== 'playAgain') return this.#game.takeUpOffer();
    switch (action) {
      case 'playAgain':
        return this.#game.dealShownAgain();
      case 'nextRound':
        return this.#flow.nextRound();
      case 'pause':
        this.#flow.pause();
        return this.#config.chooseSettings({ autoplay: false });
      default:
        return this.#flow.takeTurn(press);
    }
  }

  /** The computers' moves since then go too, or they would only be made afresh. */
  undoPersonsMove(): void {
    const flow = this.#takeShownGame();
    while (flow.match.canUndo) {
      flow.undo();
      if (isPersonsTurn(flow.match.game) || !flow.match.game.setup.humans) return;
    }
  }

  goToStep(step: number): void {
    this.#game.goToStep(step);
  }

  /** The page hears of the deal again, with its true first roller. */
  chooseFirst(seat: number): void {
    const { match, stage } = this.#flow;
    if (stage.name !== 'rollingOff') return;
    match.startWith(seat);
    this.#game.open({ match, setup: 'unchanged' }, 'newGame');
  }

  newGame(): void {
    this.#game.newGameForReader();
  }

  continueGame(saved: SavedGame): void {
    this.#game.continueGame(saved);
  }

  removeGame(saved: SavedGame): void {
    this.#saving.games?.remove(saved);
    this.#host.requestUpdate();
  }

  putBackGame(saved: SavedGame): void {
    this.#saving.games?.putBack(saved);
    this.#host.requestUpdate();
  }

  clearTally(): void {
    this.#saving.clearTally();
    this.#host.requestUpdate();
  }

  forgetTable(): void {
    this.#config.forgetSettings();
    this.#saving.forget();
    this.#game.openPagesGame();
  }

  startOwnGame(own: OwnGame): void {
    this.#game.open(fromSettings(own, this.#flow.match), 'newGame');
  }

  goBackToPagesGame(): void {
    this.#saving.own.setAside();
    this.#game.openPagesGame();
  }

  /** The game on the table goes on, with the names and characters of `own`. */
  correctNames(own: OwnGame): void {
    const { id } = this.#game.shown.match;
    const { match } = this.#takeShownGame();
    // Another tab may have removed the game on offer.
    if (match.id !== id) return;
    this.#saving.renamePlayers(match.game.setup.players, own.setup.players);
    match.rename(own.setup.players);
    this.#game.open(asOwnGame(match, own), 'resume');
  }

  /** The game on the table goes on, with the other dice. That does not make it the reader's own. */
  chooseDice(realDice: boolean): void {
    const { match } = this.#takeShownGame();
    if (!match.isFigure) this.#game.open(withDice(match, this.#config.inForce, realDice), 'resume');
  }

  chooseSettings(settings: ReaderSettings): void {
    if (settings.autoplay) this.#game.takeUpOffer();
    this.#config.chooseSettings(settings);
    this.#saving.saveSettings(settings);
  }

  #takeShownGame(): GameFlow {
    this.#game.takeUpOffer();
    return this.#flow;
  }
}
