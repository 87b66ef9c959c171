import type { ReactiveController, ReactiveElement } from '@lit/reactive-element';
import { isOpening } from '../../game/changes.js';
import type { GameFlow } from '../../game/game-flow.js';
import { tableWinOf } from '../../game/win-detail.js';
import type { Effects } from '../../view/effects/effects.js';
import type { EventQueue } from '../shared/event-queue.js';
import type { ConfigController } from './config-controller.js';

/** Keeps the promised order of a move: show it, tell the page, plan the next. */
export class SequenceController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #flow: GameFlow;
  readonly #events: EventQueue;
  readonly #effects: Effects;

  constructor(host: ReactiveElement, flow: GameFlow, config: ConfigController, events: EventQueue, effects: Effects) {
    this.#host = host;
    this.#flow = flow;
    this.#events = events;
    this.#effects = effects;
    host.addController(this);
    flow.subscribe((change) => {
      if (isOpening(change)) events.dropGameEvents();
      const { mode } = config.inForce;
      events.queueGameEvents(
        change.events.map((event) =>
          event.type === 'win' ? { ...tableWinOf(event, flow.match, mode), type: 'win' } : event,
        ),
      );
    });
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
}
