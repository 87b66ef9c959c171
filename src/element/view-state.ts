import type { Panel } from '../choices.js';
import type { Setup } from '../engine/types.js';
import type { Prompt } from '../view/prompt.js';
import type { Sitting } from './sitting.js';

interface Values {
  open?: Panel | 'none';
  /** Choices in the settings panel that have not been applied yet. */
  draft?: Setup;
  prompt?: Prompt;
  asksToReset?: boolean;
}

/** What the reader has opened or begun on the screen, which is no part of the game. */
export class ViewState {
  readonly #redraw: () => void;
  #values: Values = {};
  #sitting: Sitting | undefined;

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

  /** A question about one match is not carried over to the next. */
  follow(sitting: Sitting): void {
    if (sitting !== this.#sitting) this.set({ prompt: undefined });
    this.#sitting = sitting;
  }
}
