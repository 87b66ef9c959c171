import type { ReactiveController, ReactiveElement } from '@lit/reactive-element';
import type { GameFlow } from '../../game/game-flow.js';
import { Timer } from '../../game/timer.js';
import { TIMINGS, readingTimeOf } from '../../game/timings.js';
import type { Replay } from '../../view/controls/stepper.js';
import { browserClock } from '../shared/clock.js';
import { listenWhileConnected } from '../shared/listen.js';
import type { ConfigController } from './config-controller.js';
import type { GameController } from './game-controller.js';
import type { VisibilityController } from './visibility-controller.js';

/** Steps a figure on, from a press of Play until its end, or until the reader does anything else. */
export class ReplayController implements ReactiveController, Replay {
  readonly #host: ReactiveElement;
  readonly #flow: GameFlow;
  readonly #game: GameController;
  readonly #config: ConfigController;
  readonly #visibility: VisibilityController;
  readonly #timer = new Timer(browserClock);
  isPlaying = false;

  constructor(
    host: ReactiveElement,
    flow: GameFlow,
    game: GameController,
    config: ConfigController,
    visibility: VisibilityController,
  ) {
    this.#host = host;
    this.#flow = flow;
    this.#game = game;
    this.#config = config;
    this.#visibility = visibility;
    host.addController(this);
    flow.subscribe(() => this.#pause());
    listenWhileConnected(
      host,
      () => host.renderRoot,
      'click',
      ({ target }) => (target as Element).closest('.replay') || this.#pause(),
    );
  }

  /** From the end, it starts again. */
  toggle(): void {
    if (this.isPlaying) return this.#pause();
    this.#playOn(this.#isAtEnd ? () => this.#game.goToStep(0) : undefined);
  }

  hostUpdate(): void {
    if (this.isPlaying && (this.#isAtEnd || !this.#visibility.isOnScreen)) this.#pause();
  }

  hostUpdated(): void {
    if (!this.isPlaying) return;
    const caption = this.#host.renderRoot.querySelector<HTMLSlotElement>('.shown slot')?.assignedElements() ?? [];
    const { tumble, pause } = TIMINGS[this.#config.inForce.speed];
    const delay = tumble + pause + readingTimeOf(caption.map(({ textContent }) => textContent?.trim()).join(''));
    this.#timer.wait(this, delay, () => this.#playOn());
  }

  hostDisconnected(): void {
    this.#pause();
  }

  get #isAtEnd(): boolean {
    return this.#flow.match.step === this.#flow.match.steps;
  }

  /** Every change to the game pauses it, so it goes on only after its own. */
  #playOn(step = (): void => this.#flow.stepOn()): void {
    step();
    this.isPlaying = true;
  }

  #pause(): void {
    if (this.isPlaying) this.#host.requestUpdate();
    this.isPlaying = false;
    this.#timer.cancel();
  }
}
