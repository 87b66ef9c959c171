import { oddsInSlices } from '../../engine/odds/odds.js';
import type { GameState } from '../../engine/types.js';
import type { OddsPoint } from '../../view/panels/trend.js';
import { BackgroundWork } from '../shared/background-work.js';
import type { History } from '../../game/history.js';

/** Works out the odds for the panel: the latest position first, then the game's earlier ones. */
export class OddsTracker {
  readonly #work = new BackgroundWork(oddsInSlices);
  #history: History | undefined;
  /** The latest position whose odds are known, and the one being worked on. */
  #known: GameState | undefined;
  #target: GameState | undefined;

  /** Oldest first. It lags behind the game while odds are being worked out. */
  get trail(): OddsPoint[] {
    const known = this.#known;
    const earlier = this.#history?.milestones.filter(({ rolls }) => known && rolls < known.rolls) ?? [];
    return [...earlier, ...(known ? [known] : [])].flatMap((position) => {
      const odds = this.#work.resultFor(position);
      return odds ? [{ rolls: position.rolls, odds, isOver: position.phase === 'over' }] : [];
    });
  }

  get isCurrent(): boolean {
    return this.#known === this.#history?.game;
  }

  /** Takes no history while the panel is closed. One slice is enough for most exact odds, which then never flicker. */
  watch(history: History | undefined): void {
    if (history !== this.#history) {
      this.#known = undefined;
      this.#target = undefined;
    }
    this.#history = history;
    this.#aim();
    this.#work.doSlice(this.#wanted);
    this.#aim();
  }

  carryOn(onNews: () => void): void {
    this.#work.carryOn(this.#wanted, onNews);
  }

  stop(): void {
    this.#work.stop();
  }

  get #wanted(): GameState[] {
    const earlier = this.#history?.milestones.filter(({ rolls }) => rolls < (this.#target?.rolls ?? 0)) ?? [];
    return this.#target ? [this.#target, ...earlier.reverse()] : [];
  }

  /** A target is finished even if the game moves on, or a fast game would never get a figure. */
  #aim(): void {
    const game = this.#history?.game;
    const isDone = this.#target && this.#work.resultFor(this.#target);
    if (isDone) this.#known = this.#target;
    if (isDone || !this.#target || game?.phase === 'over') this.#target = game;
  }
}
