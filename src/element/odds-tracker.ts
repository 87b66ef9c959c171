import { oddsInSlices } from '../engine/odds/odds.js';
import type { GameState } from '../engine/types.js';
import type { OddsPoint } from '../view/panels/odds.js';
import { BackgroundWork } from './background-work.js';
import type { History } from './history.js';

/** Works out the odds for the panel: this position first, then the game's earlier ones. */
export class OddsTracker {
  readonly #work = new BackgroundWork(oddsInSlices);
  /** Newest first. */
  #positions: GameState[] = [];

  /** Oldest first. It lags behind the game while odds are being worked out. */
  get trail(): OddsPoint[] {
    const points = this.#positions.flatMap((position) => {
      const odds = this.#work.resultFor(position);
      return odds ? [{ rolls: position.rolls, odds }] : [];
    });
    return points.reverse();
  }

  /** Takes no history while the panel is closed. One slice is enough for most exact odds, which then never flicker. */
  watch(history: History | undefined): void {
    const earlier = history?.milestones.filter(({ rolls }) => rolls < history.game.rolls) ?? [];
    this.#positions = history ? [history.game, ...earlier.reverse()] : [];
    this.#work.doSlice(this.#positions);
  }

  carryOn(onNews: () => void): void {
    this.#work.carryOn(this.#positions, onNews);
  }

  stop(): void {
    this.#work.stop();
  }
}
