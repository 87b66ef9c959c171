import { CHARACTERS } from '../cast.js';
import { GameError } from '../engine/errors.js';
import { seatRef, type GameEvent } from '../engine/events.js';
import { isSameJson } from '../engine/lists.js';
import type { OwnGame } from '../storage/saved-tables.js';
import type { ConfigErrorDetail } from '../view/notices.js';
import type { ConfigSource } from './config/config-source.js';
import type { Config } from './config/config.js';
import type { GameConfig } from './config/game-config.js';
import { Director, type Directed } from './director.js';
import type { RestoreDetail } from './events.js';
import type { Keeping } from './keeping/keeping.js';
import type { Outbox } from './outbox.js';
import { Sitting } from './sitting.js';

interface Parts {
  source: ConfigSource;
  outbox: Outbox;
  keeping: Keeping;
  redraw(): void;
}

/** The ways in which one match takes another's place: a new game, a link, a saved game, an undo. */
export class Session implements Directed {
  readonly director: Director;
  readonly redraw: () => void;
  readonly #parts: Parts;
  #gameConfig: GameConfig;
  #hasPlayed = false;
  #untimed = false;
  #linkProblem: ConfigErrorDetail | undefined;

  constructor(parts: Parts, sitting: Sitting) {
    this.#parts = parts;
    this.redraw = parts.redraw;
    this.#gameConfig = parts.source.config.gameConfig;
    this.director = new Director(this, sitting);
    this.open(sitting);
  }

  get config(): Config {
    return this.#parts.source.config;
  }

  get sitting(): Sitting {
    return this.director.sitting;
  }

  /** The set-up that is in force. */
  get gameConfig(): GameConfig {
    return this.#gameConfig;
  }

  get untimed(): boolean {
    return this.#untimed;
  }

  setUntimed(untimed: boolean): void {
    this.#untimed = untimed;
    if (!this.director.isAt('offering')) this.director.reconsider();
    this.redraw();
  }

  get linkProblem(): ConfigErrorDetail | undefined {
    return this.#linkProblem;
  }

  /** Starts on the first match of a set-up that the page gave. */
  open(sitting: Sitting): void {
    this.#gameConfig = this.config.gameConfig;
    this.#parts.keeping.expect(this.#gameConfig);
    if (this.#gameConfig.code) void this.#jump(sitting, 'code');
    else this.#deal(sitting);
  }

  newGame(): void {
    this.#deal(this.sitting.again());
    this.#parts.keeping.save(this.sitting);
  }

  /** Starts a game of the reader's own, in which the author's staged throws have no part. */
  startOwnGame(own: OwnGame): void {
    const gameConfig = { setup: own.setup, dice: [], seed: this.sitting.seed?.key };
    const isSame = isSameJson(gameConfig, this.#gameConfig);
    this.#choose(gameConfig, own);
    this.#deal(isSame ? this.sitting.again() : Sitting.open(gameConfig));
    this.#parts.keeping.slot?.keepChoices(own);
    this.#parts.keeping.save(this.sitting);
  }

  undo(): Promise<void> {
    const { sitting } = this;
    const { keeping } = this.#parts;
    keeping.countWinners(sitting.game, sitting.undo(), -1);
    this.#hasPlayed = true;
    keeping.save(sitting);
    return this.#jump(sitting, 'undo', { running: false });
  }

  openLink(code: string): void {
    const { keeping } = this.#parts;
    this.#linkProblem = undefined;
    try {
      this.#takeUp(Sitting.load(code, this.#gameConfig), 'code');
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      this.#linkProblem = { attribute: 'game', value: code, message: error.message };
      return this.redraw();
    }
    keeping.startTally();
    keeping.expect({ setup: this.sitting.game.setup, dice: [], code });
  }

  /** Offers the saved game, unless one has been played here since the page loaded, or is about to be. */
  offerSavedGame(): void {
    const isBusy = this.#hasPlayed || this.config.autoplay || this.director.isAt('tumbling');
    if (this.#parts.keeping.slot?.game && !isBusy) this.director.offer();
  }

  acceptOffer(): void {
    const { keeping } = this.#parts;
    keeping.slot?.reread();
    const saved = keeping.slot?.game;
    if (!saved) return this.director.reconsider();
    keeping.startTally(saved.tally);
    this.#takeUp(Sitting.resume(saved, this.#gameConfig), 'resume');
  }

  declineOffer(): void {
    this.#parts.keeping.slot?.keepGame(undefined);
    this.director.reconsider();
  }

  report(events: readonly GameEvent[]): Promise<void> {
    const { keeping, outbox } = this.#parts;
    this.#hasPlayed = true;
    keeping.count(this.sitting, events);
    keeping.save(this.sitting);
    return outbox.post(events);
  }

  #choose(gameConfig: GameConfig, own?: OwnGame): void {
    const cast = own?.cast ?? { characters: CHARACTERS, typed: [] };
    const ownMode = own?.realDice ? 'real-dice' : 'play';
    this.#parts.source.choose(gameConfig, cast, own ? ownMode : this.config.mode);
    this.#gameConfig = gameConfig;
  }

  /** A match from a code brings its own set-up, which may be one that the reader made here. */
  #takeUp(sitting: Sitting, reason: 'code' | 'resume'): void {
    const { setup } = sitting.game;
    const lastOwn = reason === 'resume' ? this.#parts.keeping.slot?.ownGame : undefined;
    const own = isSameJson(lastOwn?.setup, setup) ? lastOwn : undefined;
    if (own || !isSameJson(setup, this.#gameConfig.setup))
      this.#choose({ setup, dice: [], seed: sitting.seed?.key }, own);
    // Continue is itself a press, so computers go on from it.
    void this.#jump(sitting, reason, { running: reason === 'resume' || this.config.autoplay });
  }

  #deal(sitting: Sitting): void {
    this.#parts.outbox.dropGameEvents();
    this.director.begin(sitting, { running: this.config.autoplay });
    void this.#parts.outbox.post(sitting.history.latest.events);
  }

  #jump(sitting: Sitting, reason: RestoreDetail['reason'], pace = { running: this.config.autoplay }): Promise<void> {
    const { game } = sitting;
    this.#parts.outbox.dropGameEvents();
    this.director.begin(sitting, pace);
    const turn: GameEvent[] = game.phase === 'over' ? [] : [{ type: 'turn', ...seatRef(game, game.turn) }];
    return this.#parts.outbox.post([{ type: 'restore', reason, round: game.round, rolls: game.rolls }, ...turn]);
  }
}
