import type { ReactiveController, ReactiveElement } from '@lit/reactive-element';
import { checkDice } from '../engine/dice.js';
import { bestPick } from '../engine/draft.js';
import type { GameEvent } from '../engine/events.js';
import { hasNextRound } from '../engine/rounds.js';
import { isPersonsTurn } from '../engine/seats.js';
import { checkPhase, wrongPhase } from '../engine/state/phase.js';
import type { Action } from '../engine/types.js';
import { VARIANTS } from '../engine/variants/index.js';
import type { ConfigReader } from './config/config-reader.js';
import type { Match } from './match.js';
import type { Outbox } from './outbox.js';
import { PACES } from './pace.js';
import { Pacer } from './pacer.js';
import type { RecordKeeper } from './record/record-keeper.js';
import { RollQueue } from './roll-queue.js';

const aborted = (): DOMException => new DOMException('The game was dropped, or is not in the page.', 'AbortError');

/** Decides who moves next, and when. After every update it looks at the game afresh and sets at most one timer. */
export class Director implements ReactiveController {
  match!: Match;
  readonly queue = new RollQueue();
  /** Computers wait for the reader's first press. */
  started = false;
  /** The button rests for a moment after a win, so that one tap too many does not sweep it away. */
  celebrating = false;
  private readonly pacer: Pacer;

  constructor(
    private readonly host: ReactiveElement,
    private readonly reader: ConfigReader,
    private readonly outbox: Outbox,
    private readonly keeper: RecordKeeper,
  ) {
    this.pacer = new Pacer(host);
    host.addController(this);
  }

  /** Drops whatever is pending, and sits down to another match. */
  begin(match: Match): void {
    this.queue.drop(aborted());
    this.outbox.dropGameEvents();
    this.match = match;
    this.started = false;
    void this.#report(match.history.latest.events);
  }

  roll(dice?: unknown): Promise<void> {
    const { game } = this.match;
    this.#checkConnected();
    checkPhase(game, 'playing');
    const promise = this.queue.add(dice == null ? undefined : checkDice(dice, VARIANTS[game.variant].diceCount));
    if (this.queue.requests.length === 1) this.takeTurn();
    return promise;
  }

  /** Unlike a throw, these take no time. */
  pickOrClaim(action: Action): Promise<void> {
    this.#checkConnected();
    const events = this.match.play(action);
    this.started = true;
    return this.#report(events);
  }

  /** Makes the move that is due: a computer's pick, or the next throw. */
  takeTurn(): void {
    const { game } = this.match;
    if (game.phase === 'draft') return void this.pickOrClaim({ type: 'pick', number: bestPick(game) });
    if (!this.queue.requests.length) void this.queue.add();
    this.started = this.queue.tumbling = true;
    this.host.requestUpdate();
  }

  nextRound(): void {
    void this.#report(this.match.nextRound());
  }

  hostUpdated(): void {
    const step = this.host.isConnected && this.#nextStep();
    if (step) this.pacer.wait(...step);
    else this.pacer.cancel();
  }

  hostDisconnected(): void {
    // An element that is only being moved is back by then, and its throw goes on.
    queueMicrotask(() => this.host.isConnected || this.queue.drop(aborted()));
  }

  /** What happens next without the reader, if anything: what it waits on, for how long, and the step itself. */
  #nextStep(): Parameters<Pacer['wait']> | false {
    const { game, history } = this.match;
    const { speed, autoplay } = this.reader.config;
    const { tumble, pause, idle, claim } = PACES[speed];
    const [request] = this.queue.requests;
    const seat = game.seats.findIndex(({ unclaimed }) => unclaimed);

    if (this.queue.tumbling) return [request, tumble, () => this.#land()];
    if (this.celebrating) return [game, pause, () => this.#stopCelebrating()];
    if (game.phase === 'over') return autoplay && hasNextRound(game) && [game, 2 * pause, () => this.nextRound()];
    if (autoplay && seat >= 0) return [game, 0, () => void this.pickOrClaim({ type: 'claim', seat })];
    const isDue = !!request || autoplay || (this.started && !isPersonsTurn(game));
    return isDue && [game, seat >= 0 && !request ? claim : history.latest.idle ? idle : pause, () => this.takeTurn()];
  }

  /** The dice are drawn only now, so nothing can give them away, and a dropped throw uses none of a seed's. */
  #land(): void {
    const { dice, resolve } = this.queue.land();
    resolve(this.#report(this.match.roll(dice, this.reader.config.autoplay)));
  }

  #report(events: readonly GameEvent[]): Promise<void> {
    const { game, countsForRecord } = this.match;
    const win = events.find((event) => event.type === 'win');
    if (win) this.queue.drop(wrongPhase(game));
    if (win && countsForRecord) this.keeper.addGame(win.winners.find(({ seat }) => seat === 0)?.prize);
    this.celebrating = !!win && this.reader.config.speed !== 'instant';
    return this.outbox.post(events);
  }

  #stopCelebrating(): void {
    this.celebrating = false;
    this.host.requestUpdate();
  }

  #checkConnected(): void {
    if (!this.host.isConnected) throw aborted();
  }
}
