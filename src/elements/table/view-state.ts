import type { Panel } from '../../config/choices.js';
import type { GameState } from '../../engine/types.js';
import type { Draft } from '../../view/panels/settings/draft.js';
import type { Sitting } from '../../game/sitting.js';

/** These hold for one position, and go with the next move. */
interface Passing {
  /** Real dice: the faces of a throw that is half entered. */
  entered?: readonly number[];
  resultAside?: boolean;
  linkCopied?: boolean;
}

interface Values extends Passing {
  open?: Panel | 'none';
  isDrawerOpen?: boolean;
  /** Choices in the settings panel that have not been applied yet. */
  draft?: Draft;
  prompt?: { about: 'newGame' } | { about: 'link'; url: string };
  asksToReset?: boolean;
}

/** What the reader has opened or begun on the screen, which is no part of the game. */
export class ViewState {
  readonly #redraw: () => void;
  #values: Values = {};
  #sitting: Sitting | undefined;
  #game: GameState | undefined;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  get values(): Readonly<Values> {
    return this.#values;
  }

  openAmong(panels: readonly Panel[]): Panel | undefined {
    return panels.find((panel) => panel === this.#values.open);
  }

  set(changes: Values): void {
    this.#values = { ...this.#values, ...changes };
    this.#redraw();
  }

  /** Drops what was about another match or position. */
  follow(sitting: Sitting): void {
    const { game, history } = sitting;
    // A claim may come between the two dice of the next throw.
    const isSameThrow = history.isLive && game.rolls === this.#game?.rolls && game.phase === 'playing';
    if (sitting !== this.#sitting) this.set({ prompt: undefined });
    if (game !== this.#game)
      this.set({ resultAside: false, linkCopied: false, entered: isSameThrow ? this.#values.entered : [] });
    this.#sitting = sitting;
    this.#game = game;
  }
}
