import { CHARACTERS } from '../../config/cast.js';
import type { ChosenGame, ReaderSettings } from '../../config/in-force.js';
import type { OwnGame } from '../../config/own-game.js';
import { isSameJson } from '../../engine/lists.js';
import type { Action } from '../../engine/types.js';
import type { GameFlow } from '../../game/game-flow.js';
import { aborted, mayBeDropped } from '../../game/roll-queue.js';
import { buttonAt, type Press } from '../../game/stage.js';
import { TableMatch } from '../../game/table-match.js';
import type { Commands } from '../../view/table/props.js';
import type { EventQueue } from '../shared/event-queue.js';
import type { ConfigController } from './config-controller.js';
import type { GameController } from './game-controller.js';
import type { SavedGamesController } from './saved-games-controller.js';

/** All that can be done to a table's game. Its buttons and its methods both come here. */
export class TableCommands implements Commands {
  readonly #host: Node;
  readonly #game: GameController;
  readonly #config: ConfigController;
  readonly #saved: SavedGamesController;
  readonly #events: EventQueue;

  constructor(
    host: Node,
    game: GameController,
    config: ConfigController,
    saved: SavedGamesController,
    events: EventQueue,
  ) {
    this.#host = host;
    this.#game = game;
    this.#config = config;
    this.#saved = saved;
    this.#events = events;
  }

  pressMainButton(press: Press): void {
    const flow = this.#game.currentFlow();
    const { action, ready } = buttonAt(this.#saved.offer ? { name: 'offering' } : flow.stage, flow.match.game);
    if (!ready || !this.#host.isConnected) return;
    switch (action) {
      case 'continue':
        return this.#continueSavedGame();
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
      if (!flow.match.script) return flow.startThrow(dice);
      return flow.stepOn(Array.isArray(dice) ? { type: 'roll', dice } : { type: 'roll' });
    });
  }

  pickOrClaim(action: Action): Promise<void> {
    return this.#move((flow) => (flow.match.script ? flow.stepOn(action) : flow.pickOrClaim(action)));
  }

  enterThrow(dice: readonly number[]): Promise<void> {
    return this.#move((flow) => flow.enterThrow(dice));
  }

  undo(): Promise<void> {
    return this.#move((flow) => flow.undo());
  }

  stepOn(): Promise<void> {
    return this.#move((flow) => flow.stepOn());
  }

  goToStep(step: number): void {
    const { script, step: present } = this.#game.currentFlow().match;
    if (script) this.#game.open(TableMatch.ofFigure(script, step), step < present ? 'undo' : 'code');
  }

  nextRound(): void {
    this.#game.currentFlow().nextRound();
  }

  newGame(): void {
    if (!this.#game.hasPendingSetup) this.#saved.remove(this.#game.configuredMatch.id);
    this.#game.newGame();
  }

  declineOffer(): void {
    this.#saved.declineOffer();
  }

  /** The author's staged throws have no part in it. */
  startOwnGame(own: OwnGame): void {
    const { match } = this.#game.currentFlow();
    const chosen = this.#chosenGame(own.setup, match.seed?.key, own);
    const isSame = isSameJson(chosen.gameConfig, this.#config.inForce.gameConfig);
    this.#config.chooseGame(chosen);
    this.#saved.keepChoices(own);
    this.#game.open(isSame ? match.again() : TableMatch.first(chosen.gameConfig), 'newGame');
  }

  /** It throws if the code is refused. */
  openLink(code: string): void {
    this.#game.currentFlow();
    this.#openCode(TableMatch.fromCode(code, { exclusion: 'loaded' }, this.#config.inForce.gameConfig), 'code');
    this.#saved.startTally();
  }

  chooseSettings(settings: ReaderSettings): void {
    this.#config.chooseSettings(settings);
    this.#saved.keepSettings(settings);
  }

  #continueSavedGame(): void {
    const { saved, own } = this.#saved.acceptOffer();
    if (!saved) return;
    const authors = own ? undefined : this.#config.inForce.gameConfig;
    this.#openCode(TableMatch.fromCode(saved.code, saved, authors), 'resume', own);
  }

  /** A match from a code brings its own set-up, which may be one that the reader made here. */
  #openCode(match: TableMatch, reason: 'code' | 'resume', own?: OwnGame): void {
    const { setup } = match.game;
    const isOther = own || !isSameJson(setup, this.#config.inForce.gameConfig.setup);
    if (isOther) this.#config.chooseGame(this.#chosenGame(setup, match.seed?.key, own));
    this.#game.open(match, reason);
  }

  #chosenGame(setup: OwnGame['setup'], seed: ChosenGame['gameConfig']['seed'], own?: OwnGame): ChosenGame {
    const ownMode = own?.realDice ? 'real-dice' : 'play';
    return {
      gameConfig: { setup, dice: [], seed },
      cast: own?.cast ?? { characters: CHARACTERS, typed: [] },
      mode: own ? ownMode : this.#config.inForce.mode,
      isOwn: !!own,
    };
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
