import type { ReactiveController, ReactiveElement } from '@lit/reactive-element';
import type { GameConfig } from '../../config/game-config.js';
import { isSameJson } from '../../engine/lists.js';
import { isOpening, type Opening } from '../../game/changes.js';
import type { GameFlow } from '../../game/game-flow.js';
import { TableMatch } from '../../game/table-match.js';
import { tableWinOf } from '../../game/win-detail.js';
import type { Effects } from '../../view/effects/effects.js';
import type { EventQueue } from '../shared/event-queue.js';
import { listenWhileConnected } from '../shared/listen.js';
import type { ConfigController } from './config-controller.js';

/** Keeps the game in step with the set-up in force, and keeps the promised order: show, tell the page, plan. */
export class GameController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #flow: GameFlow;
  readonly #config: ConfigController;
  readonly #events: EventQueue;
  readonly #effects: Effects;
  /** The set-up that was in force when the match in play was opened. */
  #playing: GameConfig | undefined;
  /** The match that a changed set-up will start. It is dealt once, so that what a page has read of it stays true. */
  #next: { gameConfig: GameConfig; match: TableMatch } | undefined;

  constructor(host: ReactiveElement, flow: GameFlow, config: ConfigController, events: EventQueue, effects: Effects) {
    this.#host = host;
    this.#flow = flow;
    this.#config = config;
    this.#events = events;
    this.#effects = effects;
    host.addController(this);
    listenWhileConnected(
      host,
      () => document,
      'visibilitychange',
      () => host.requestUpdate(),
    );
    flow.subscribe((change) => {
      if (isOpening(change)) events.dropGameEvents();
      const { mode } = config.inForce;
      events.queueGameEvents(
        change.events.map((event) =>
          event.type === 'win' ? { ...tableWinOf(event, flow.match, mode), type: 'win' } : event,
        ),
      );
      host.requestUpdate();
    });
  }

  /** Whether the set-up in force has changed since the match in play was opened. */
  get hasPendingSetup(): boolean {
    return !isSameJson(this.#config.inForce.gameConfig, this.#playing);
  }

  /** The match that the set-up in force calls for, even if it is not on the table yet. Reading it changes no game. */
  get configuredMatch(): TableMatch {
    if (!this.hasPendingSetup) return this.#flow.match;
    const { gameConfig } = this.#config.inForce;
    if (!this.#next || !isSameJson(gameConfig, this.#next.gameConfig)) {
      this.#next = { gameConfig, match: this.#firstMatchOf(gameConfig) };
    }
    return this.#next.match;
  }

  /** Gives the game, after acting on any values set since the last call. Methods so see changes made in the same task. */
  currentFlow(): GameFlow {
    const { speed, autoplay, untimed, mode } = this.#config.inForce;
    this.#flow.configure({ speed, autoplay, untimed, realDice: mode === 'real-dice', isAway: document.hidden });
    if (this.hasPendingSetup) this.#openFirst(this.configuredMatch);
    this.#next = undefined;
    return this.#flow;
  }

  /** A change of set-up that is pending is itself the new game. A figure goes back to where it opened. */
  newGame(): void {
    const isPending = this.hasPendingSetup;
    const { match } = this.currentFlow();
    if (isPending) return;
    if (match.isFigure) this.#openFirst(this.#firstMatchOf(this.#config.inForce.gameConfig));
    else this.open(match.again(), 'newGame');
  }

  /** Puts a match of the set-up in force on the table. */
  open(match: TableMatch, reason: Opening): void {
    this.#playing = this.#config.inForce.gameConfig;
    this.#flow.open(match, reason);
  }

  hostUpdate(): void {
    this.currentFlow();
  }

  hostUpdated(): void {
    this.#effects.afterRender();
    this.#events.fire();
    if (this.#host.isConnected) this.#flow.planNextMove();
  }

  hostDisconnected(): void {
    this.#flow.stopTimer();
    this.#effects.disconnect();
    // An element that is only being moved is back by then, and its throw goes on.
    queueMicrotask(() => this.#host.isConnected || this.#flow.dropThrows());
  }

  #openFirst(match: TableMatch): void {
    this.open(match, this.#config.inForce.gameConfig.code || match.canUndo ? 'code' : 'setup');
  }

  /** A figure keeps its deal when only its step changes. */
  #firstMatchOf(gameConfig: GameConfig): TableMatch {
    const { step } = gameConfig;
    const figure = isSameJson(gameConfig, { ...this.#playing, step }) ? this.#flow.match : undefined;
    if (!figure?.wholeMatch || step === undefined) return TableMatch.first(gameConfig);
    return TableMatch.ofFigure(figure.wholeMatch, step, figure.id);
  }
}
