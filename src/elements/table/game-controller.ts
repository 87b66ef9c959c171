import type { ReactiveController, ReactiveElement } from '@lit/reactive-element';
import type { GameConfig } from '../../config/game-config.js';
import { isSameJson } from '../../engine/lists.js';
import { isPlayersAct, type Opening } from '../../game/changes.js';
import type { GameFlow } from '../../game/game-flow.js';
import { TableMatch } from '../../game/table-match.js';
import { ThrowCounts } from '../../game/throw-counts.js';
import { chosenDiceOf, type SavedGame } from '../../storage/saved-games.js';
import type { Shown } from '../../view/table/props.js';
import type { ConfigController } from './config-controller.js';
import { asOwnGame, dealtAgain, fromSavedGame, fromSettings, type GameToOpen } from './games-to-open.js';
import type { SavingController } from './saving-controller.js';
import type { VisibilityController } from './visibility-controller.js';

/**
 * Owns which game is on the table: the one in play, which scripts see, and any that is offered to the reader in its place.
 * Every game comes by `open`.
 */
export class GameController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #flow: GameFlow;
  readonly #config: ConfigController;
  readonly #saving: SavingController;
  readonly #visibility: VisibilityController;
  readonly #throws: ThrowCounts;
  /** The set-up that was in force when the match in play was opened. */
  #playing: GameConfig | undefined;
  /** The match that a changed set-up will start. It is dealt once, so that what a page has read of it stays true. */
  #next: { gameConfig: GameConfig; match: TableMatch } | undefined;
  /** Until the reader or a script has played, or the reader has declined. */
  #mayOffer = true;

  constructor(
    host: ReactiveElement,
    flow: GameFlow,
    config: ConfigController,
    saving: SavingController,
    visibility: VisibilityController,
  ) {
    this.#host = host;
    this.#flow = flow;
    this.#config = config;
    this.#saving = saving;
    this.#visibility = visibility;
    this.#throws = new ThrowCounts(flow);
    host.addController(this);
    flow.subscribe((change) => {
      if (isPlayersAct(change) || flow.stage.name === 'tumbling') this.#mayOffer = false;
      host.requestUpdate();
    });
  }

  /** The match that the set-up in force calls for, even if it is not on the table yet. Reading it changes no game. */
  get configuredMatch(): TableMatch {
    if (!this.#hasPendingSetup) return this.#flow.match;
    const { gameConfig } = this.#config.inForce;
    if (!this.#next || !isSameJson(gameConfig, this.#next.gameConfig)) {
      this.#next = { gameConfig, match: this.#firstMatchOf(gameConfig) };
    }
    return this.#next.match;
  }

  get offer(): SavedGame | undefined {
    return this.#mayOffer && !this.#config.inForce.autoplay ? this.#saving.gameToOffer : undefined;
  }

  /** The game on offer, or else the one in play. */
  get shown(): Shown {
    const { offer } = this;
    const { cast, mode, isPagesGame, authors } = this.#config.inForce;
    const { match, stage } = this.#flow;
    if (!offer) return { match, cast, realDice: mode === 'real-dice', isPagesGame, stage, throws: this.#throws };
    return {
      match: offer.match,
      cast: offer.cast,
      realDice: chosenDiceOf(offer) ?? authors.mode === 'real-dice',
      isPagesGame: !offer.own && isSameJson(offer.match.game.setup, authors.gameConfig.setup),
      stage: { name: 'offering', isNewDeal: !offer.match.canUndo },
      throws: offer.match,
    };
  }

  /** Puts a match on the table, and its set-up in force. A figure is the same for every reader, so it has only the page's. */
  open({ match, setup }: GameToOpen, reason: Opening): void {
    if (setup !== 'unchanged') this.#config.chooseGame(setup === 'pages' || match.isFigure ? undefined : setup);
    this.#playing = this.#config.inForce.gameConfig;
    this.#configureFlow();
    this.#flow.open(match, reason);
  }

  /** Another tab may have played it on, or removed it, since it was drawn. */
  continueGame(listed: SavedGame): void {
    const saved = this.#saving.games?.latestOf(listed);
    if (saved) this.open(fromSavedGame(saved, this.#config.inForce.authors), 'resume');
    else this.#host.requestUpdate();
  }

  /** Makes the game that is shown the one in play. */
  takeUpOffer(): void {
    const { offer } = this;
    if (offer?.name) this.continueGame(offer);
    else if (offer) this.open(asOwnGame(offer.match, offer), 'newGame');
  }

  /** The next game for the players who are shown. */
  dealShownAgain(): void {
    const { offer } = this;
    if (offer) this.open(dealtAgain(fromSavedGame(offer, this.#config.inForce.authors)), 'newGame');
    else this.newGame();
  }

  /** At the offer of a game that is not the reader's own, theirs comes back if they have one, or else the page's, with their dice. */
  newGameForReader(): void {
    const { offer } = this;
    const own = this.#saving.own.inForce;
    if (!offer || offer.own) this.dealShownAgain();
    else if (own) this.open(fromSettings(own, this.#flow.match), 'newGame');
    else if (offer.linkedDice && this.shown.isPagesGame) this.dealShownAgain();
    else this.#declineOffer();
  }

  /** In a figure. */
  goToStep(step: number): void {
    const { wholeMatch, id, step: present } = this.#flow.match;
    if (!wholeMatch) return;
    this.open(
      { match: TableMatch.ofFigure(wholeMatch, step, id), setup: 'unchanged' },
      step < present ? 'undo' : 'code',
    );
  }

  /** As on a first visit. */
  openPagesGame(): void {
    this.#declineOffer();
    this.#openFirst(TableMatch.first(this.#config.inForce.authors.gameConfig), 'pages');
  }

  /** A change of set-up that is pending is itself the new game. A figure goes back to where it opened. */
  newGame(): void {
    if (this.#hasPendingSetup) return this.applyAttributes();
    const { match } = this.#flow;
    if (match.isFigure) this.#openFirst(this.#firstMatchOf(this.#config.inForce.gameConfig));
    else this.open({ match: match.again(), setup: 'unchanged' }, 'newGame');
  }

  /** Acts now on the values that the page has set, which would otherwise wait for the next update. */
  applyAttributes(): void {
    if (this.#hasPendingSetup) this.#openFirst(this.configuredMatch);
    else this.#configureFlow();
    this.#next = undefined;
  }

  hostUpdate(): void {
    this.applyAttributes();
  }

  get #hasPendingSetup(): boolean {
    return !isSameJson(this.#config.inForce.gameConfig, this.#playing);
  }

  #declineOffer(): void {
    this.#mayOffer = false;
    this.#host.requestUpdate();
  }

  #configureFlow(): void {
    const { speed, autoplay, untimed, mode } = this.#config.inForce;
    const isAway = !this.#visibility.areLanesOnScreen;
    this.#flow.configure({ speed, autoplay, untimed, realDice: mode === 'real-dice', isAway });
  }

  #openFirst(match: TableMatch, setup: GameToOpen['setup'] = 'unchanged'): void {
    const { gameConfig } = setup === 'pages' ? this.#config.inForce.authors : this.#config.inForce;
    this.open({ match, setup }, gameConfig.code || match.canUndo ? 'code' : 'setup');
  }

  /** A figure keeps its deal when only its step changes. */
  #firstMatchOf(gameConfig: GameConfig): TableMatch {
    const { step } = gameConfig;
    const figure = isSameJson(gameConfig, { ...this.#playing, step }) ? this.#flow.match : undefined;
    if (!figure?.wholeMatch || step === undefined) return TableMatch.first(gameConfig);
    return TableMatch.ofFigure(figure.wholeMatch, step, figure.id);
  }
}
