import { CHARACTERS } from '../../config/cast.js';
import { GameError } from '../../engine/errors.js';
import { seatRef, type GameEvent } from '../../engine/events.js';
import { isSameJson } from '../../engine/lists.js';
import { digestOf } from '../../engine/random.js';
import type { OwnGame, SavedGame } from '../../storage/saved-tables.js';
import type { ConfigErrorDetail } from '../../view/frame/notices.js';
import type { ConfigSource } from './config-source.js';
import type { Config } from '../../config/table-config.js';
import type { GameConfig } from '../../config/game-config.js';
import { Director, type Directed } from '../../game/director.js';
import type { PageEvent, RestoreDetail } from '../shared/events.js';
import type { Keeping } from './keeping/keeping.js';
import type { Outbox } from '../shared/outbox.js';
import { Sitting } from '../../game/sitting.js';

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
  #origin: Pick<SavedGame, 'own' | 'link'> = { own: false };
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
    this.#origin = { own: false };
    this.#parts.keeping.saveAgainst(this.#gameConfig);
    if (this.#gameConfig.code || sitting.canUndo) void this.#jump(sitting, 'code');
    else this.#deal(sitting);
  }

  /** A figure goes back to where it opened. */
  newGame(): void {
    const { script, id } = this.sitting;
    if (script) return this.open(Sitting.ofFigure(script, this.#gameConfig.step ?? 0));
    this.#parts.keeping.slot?.dropGame(id);
    this.#deal(this.sitting.again());
    this.#save();
  }

  /** Starts a game of the reader's own, in which the author's staged throws have no part. */
  startOwnGame(own: OwnGame): void {
    const gameConfig = { setup: own.setup, dice: [], seed: this.sitting.seed?.key };
    const isSame = isSameJson(gameConfig, this.#gameConfig);
    this.#choose(gameConfig, own);
    this.#deal(isSame ? this.sitting.again() : Sitting.open(gameConfig));
    this.#parts.keeping.slot?.keepChoices(own);
    this.#save();
  }

  undo(): Promise<void> {
    const { sitting } = this;
    const formerWinners = sitting.undo();
    this.#parts.keeping.countWinners(sitting, formerWinners, -1);
    this.#hasPlayed = true;
    this.#save();
    return this.#jump(sitting, 'undo', { running: false });
  }

  goToStep(step: number): void {
    const { script, step: present } = this.sitting;
    if (script) void this.#jump(Sitting.ofFigure(script, step), step < present ? 'undo' : 'code');
  }

  /** Going back to a link that is already open leaves the game as it is. Tells whether the link was new. */
  openLink(code: string): boolean {
    const link = digestOf(code);
    if (link === this.#origin.link) return false;
    try {
      this.#takeUp(Sitting.fromCode(code, { exclusion: 'loaded' }, this.#gameConfig), 'code');
      this.#origin = { own: false, link };
      this.#parts.keeping.startTally();
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      this.#linkProblem = { attribute: 'game', value: code, message: error.message };
      this.redraw();
    }
    return true;
  }

  /** It is not offered once a game has been played here, or over a link that it did not come from. */
  offerSavedGame(): void {
    const saved = this.#parts.keeping.slot?.game;
    const { link } = this.#origin;
    const hasBegun = this.#hasPlayed || this.config.autoplay || this.director.isAt('tumbling');
    if (saved && !hasBegun && (!link || link === saved.link)) this.director.offer();
  }

  acceptOffer(): void {
    const { keeping } = this.#parts;
    // Another tab may have played on, or finished.
    keeping.slot?.reread();
    const saved = keeping.slot?.game;
    if (!saved) return this.director.reconsider();
    const own = saved.own ? keeping.slot?.ownGame : undefined;
    keeping.startTally(saved.tally);
    this.#takeUp(Sitting.fromCode(saved.code, saved, own ? undefined : this.#gameConfig), 'resume', own);
  }

  declineOffer(): void {
    const { slot } = this.#parts.keeping;
    if (slot?.game) slot.dropGame(slot.game.id);
    this.director.reconsider();
  }

  report(events: readonly GameEvent[]): Promise<void> {
    this.#hasPlayed = true;
    this.#parts.keeping.count(this.sitting, events);
    this.#save();
    return this.#parts.outbox.post(events);
  }

  #save(): void {
    this.#parts.keeping.save(this.sitting, this.#origin);
  }

  #choose(gameConfig: GameConfig, own?: OwnGame): void {
    const cast = own?.cast ?? { characters: CHARACTERS, typed: [] };
    const ownMode = own?.realDice ? 'real-dice' : 'play';
    this.#parts.source.choose(gameConfig, cast, own ? ownMode : this.config.mode);
    this.#gameConfig = gameConfig;
    this.#origin = { ...this.#origin, own: !!own };
  }

  /** A match from a code brings its own set-up, which may be one that the reader made here. */
  #takeUp(sitting: Sitting, reason: 'code' | 'resume', own?: OwnGame): void {
    const { setup } = sitting.game;
    if (own || !isSameJson(setup, this.#gameConfig.setup))
      this.#choose({ setup, dice: [], seed: sitting.seed?.key }, own);
    // Continue is itself a press, so computers go on from it.
    void this.#jump(sitting, reason, { running: reason === 'resume' || this.config.autoplay });
  }

  #deal(sitting: Sitting): void {
    void this.#begin(sitting, sitting.history.latest.events, this.config.autoplay);
  }

  #jump(sitting: Sitting, reason: RestoreDetail['reason'], { running = this.config.autoplay } = {}): Promise<void> {
    const { game } = sitting;
    const turn: GameEvent[] = game.phase === 'over' ? [] : [{ type: 'turn', ...seatRef(game, game.turn) }];
    return this.#begin(sitting, [{ type: 'restore', reason, round: game.round, rolls: game.rolls }, ...turn], running);
  }

  #begin(sitting: Sitting, events: readonly PageEvent[], running: boolean): Promise<void> {
    this.#linkProblem = undefined;
    this.#parts.outbox.dropGameEvents();
    this.director.begin(sitting, { running });
    return this.#parts.outbox.post(events);
  }
}
