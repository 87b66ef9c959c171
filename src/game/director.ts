import type { Speed } from '../config/choices.js';
import { checkDice } from '../engine/dice.js';
import { computersPick } from '../engine/picks.js';
import type { GameEvent } from '../engine/events.js';
import { hasNextRound } from '../engine/rounds.js';
import { isPersonsTurn } from '../engine/seats.js';
import { checkPhase, wrongPhase } from '../engine/state/phase.js';
import type { Action } from '../engine/types.js';
import { VARIANTS } from '../engine/variants/index.js';
import type { MainButton } from '../view/controls/controls.js';
import { PACES } from './pace.js';
import { Pacer } from '../elements/shared/pacer.js';
import { RollQueue, aborted } from './roll-queue.js';
import type { Sitting } from './sitting.js';
import { buttonAt, type Press, type Stage } from './stage.js';

/** What the director needs of the session that it runs. */
export interface Directed {
  readonly config: { speed: Speed; autoplay: boolean };
  /** Whether computers wait for a claim however long it takes. */
  readonly untimed: boolean;
  /** Shows a deal or a move, then tells the page. It resolves once the page has heard. */
  report(events: readonly GameEvent[]): Promise<void>;
  redraw(): void;
}

/** What happens next without the reader. */
interface Plan {
  delay: number;
  run(): unknown;
}

/** Decides who moves next, and when. It is always at one stage, with at most one timer. */
export class Director {
  readonly #session: Directed;
  readonly #queue = new RollQueue();
  readonly #pacer = new Pacer();
  #sitting: Sitting;
  #stage: Stage = { name: 'paused' };

  constructor(session: Directed, sitting: Sitting) {
    this.#session = session;
    this.#sitting = sitting;
  }

  get sitting(): Sitting {
    return this.#sitting;
  }

  get button(): MainButton {
    return buttonAt(this.#stage, this.#sitting.game);
  }

  /** How long a computer's throw is held back for a claim, in milliseconds, while that clock runs. */
  get claimTime(): number | undefined {
    const isTimed =
      this.isAt('computerDue') && this.#queue.isEmpty && this.#claimer >= 0 && !this.#session.config.autoplay;
    return isTimed && !document.hidden ? PACES[this.#session.config.speed].claim : undefined;
  }

  get goesOnByItself(): boolean {
    return !!this.#plan();
  }

  isAt(name: Stage['name']): boolean {
    return this.#stage.name === name;
  }

  /** Drops whatever is pending, and takes up this sitting wherever it stands. */
  begin(sitting: Sitting, { running }: { running: boolean }): void {
    this.#queue.drop(aborted());
    this.#sitting = sitting;
    this.#moveOn({ running });
  }

  offer(): void {
    this.#enter({ name: 'offering' });
  }

  /** Looks again at who is due, after a change to auto-play or the time limit, or the end of an offer. */
  reconsider(): void {
    if (this.isAt('tumbling') || this.isAt('celebrating')) return;
    this.#moveOn({ running: this.#session.config.autoplay || this.isAt('computerDue') || this.isAt('awaitingClaim') });
  }

  pause(): void {
    if (this.#stage.name === 'tumbling') this.#stage.thenPause = true;
    else this.#moveOn({ running: false });
  }

  roll(dice?: unknown, press?: Press): Promise<void> {
    const { game, script } = this.#sitting;
    if (script) return this.stepOn(Array.isArray(dice) ? { type: 'roll', dice } : { type: 'roll' });
    checkPhase(game, 'playing');
    const faces = dice == null ? undefined : checkDice(dice, VARIANTS[game.variant].diceCount);
    const isFirst = this.#queue.isEmpty;
    const promise = this.#queue.add(faces);
    if (isFirst) this.#enter({ name: 'tumbling', press });
    return promise;
  }

  /** Makes a figure's next move. */
  stepOn(asked?: Partial<Action>): Promise<void> {
    return this.#session.report(this.#sitting.stepOn(asked));
  }

  /** A throw of real dice, which have already landed. */
  enterThrow(dice: readonly number[]): void {
    const events = this.#sitting.roll(dice, false);
    this.#afterMove({ running: true });
    void this.#session.report(events);
  }

  /** Unlike a throw, these take no time. */
  pickOrClaim(action: Action, press?: Press): Promise<void> {
    if (this.#sitting.script) return this.stepOn(action);
    const events = this.#sitting.play(action);
    // A claim may be made with the next throw in the air.
    const keepsTumbling = this.isAt('tumbling') && this.#sitting.game.phase === 'playing';
    if (!keepsTumbling) this.#afterMove({ running: true, press });
    return this.#session.report(events);
  }

  /** Makes the move that is due: the best pick, or the next throw. */
  takeTurn(press?: Press): void {
    const { game } = this.#sitting;
    if (game.phase !== 'playing') void this.pickOrClaim({ type: 'pick', number: computersPick(game) }, press);
    else if (this.#queue.isEmpty) void this.roll(undefined, press);
    else this.#enter({ name: 'tumbling' });
  }

  nextRound(): void {
    const events = this.#sitting.nextRound();
    this.#moveOn({ running: true });
    void this.#session.report(events);
  }

  /** Sets the timer for what happens next. It can be called at any time, as a stage keeps its clock. */
  schedule(): void {
    const plan = this.#plan();
    if (plan) this.#pacer.wait(this.#stage, plan.delay, plan.run);
    else this.#pacer.cancel();
  }

  stopClock(): void {
    this.#pacer.cancel();
  }

  /** Rejects the throws that have been asked for, and takes back the one in the air. */
  dropThrows(): void {
    if (this.#queue.isEmpty) return;
    this.#queue.drop(aborted());
    this.#moveOn({ running: true });
  }

  get #isReadersTurn(): boolean {
    return isPersonsTurn(this.#sitting.game) && !this.#session.config.autoplay;
  }

  /** The first seat with counters to claim, or -1. */
  get #claimer(): number {
    return this.#sitting.game.seats.findIndex(({ unclaimed }) => unclaimed);
  }

  #plan(): Plan | undefined {
    const { speed, autoplay } = this.#session.config;
    const pace = PACES[speed];
    const stage = this.#stage;
    switch (stage.name) {
      case 'tumbling':
        return { delay: pace.tumble, run: () => this.#land(stage) };
      case 'handover':
        return { delay: pace.handover, run: () => this.#moveOn({ running: true }) };
      case 'celebrating':
        return { delay: pace.celebration, run: () => this.#enter({ name: 'over' }) };
      case 'over':
        if (!autoplay || !hasNextRound(this.#sitting.game)) return undefined;
        return { delay: pace.pause, run: () => this.nextRound() };
      case 'computerDue':
        return this.#computersPlan();
      default:
        return undefined;
    }
  }

  #computersPlan(): Plan | undefined {
    const { speed, autoplay } = this.#session.config;
    const pace = PACES[speed];
    const seat = this.#claimer;
    const run = (): void => this.takeTurn();
    if (seat >= 0 && autoplay) return { delay: 0, run: () => this.pickOrClaim({ type: 'claim', seat }) };
    if (seat >= 0 && this.#queue.isEmpty) return this.claimTime ? { delay: this.claimTime, run } : undefined;
    return { delay: this.#sitting.history.latest.idle ? pace.idle : pace.pause, run };
  }

  /** The dice are drawn only now, so nothing can give them away, and a dropped throw uses none of a seed's. */
  #land({ thenPause, press }: Stage & { name: 'tumbling' }): void {
    const { dice, resolve } = this.#queue.take();
    const events = this.#sitting.roll(dice, this.#session.config.autoplay);
    this.#afterMove({ running: !thenPause, press });
    resolve(this.#session.report(events));
  }

  #afterMove({ running, press }: { running: boolean; press?: Press }): void {
    const { game, history } = this.#sitting;
    const isOver = game.phase === 'over';
    // No queued throw can be due after the end, or before a person has chosen.
    if (isOver || (game.phase === 'choosing' && this.#isReadersTurn)) this.#queue.drop(wrongPhase(game));

    // At `instant` nothing rests, but for the guard against a finger's second tap.
    const mayRest = this.#session.config.speed !== 'instant' || press === 'pointer';
    const changesHands = !!press && this.#queue.isEmpty && this.#isReadersTurn && game.turn !== history.before.turn;
    if (mayRest && isOver) this.#enter({ name: 'celebrating' });
    else if (mayRest && changesHands) this.#enter({ name: 'handover' });
    else this.#moveOn({ running });
  }

  /** Enters the stage that the position calls for. Computers move only if the table is `running`. */
  #moveOn({ running }: { running: boolean }): void {
    const { game, script } = this.#sitting;
    if (script) this.#enter({ name: 'stepping' });
    else if (game.phase === 'over') this.#enter({ name: 'over' });
    else if (!this.#queue.isEmpty) this.#enter({ name: 'computerDue' });
    else if (this.#isReadersTurn) this.#enter({ name: 'readersMove' });
    else if (this.#claimer >= 0 && this.#session.untimed && !this.#session.config.autoplay)
      this.#enter({ name: 'awaitingClaim' });
    else this.#enter({ name: running ? 'computerDue' : 'paused' });
  }

  #enter(stage: Stage): void {
    this.#stage = stage;
    this.#pacer.cancel();
    this.#session.redraw();
  }
}
