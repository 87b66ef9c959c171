import { announce } from '../view/announcer.js';
import { launchFlights } from '../view/flights.js';
import type { LogEntry } from '../view/past.js';
import type { Scene } from '../view/scene.js';

/** What a template cannot do: keep the focus, and mark each move once, in motion and in speech. */
export class Effects {
  #focused: Element | null = null;
  #marked: LogEntry | undefined;

  beforeRender(root: ShadowRoot): void {
    this.#focused = root.activeElement;
  }

  afterRender(root: ShadowRoot, { board, controls }: Scene): void {
    this.#keepFocus(root);
    const { latest } = board.past;
    if (this.#marked && this.#marked !== latest) {
      launchFlights(root, board, controls.speed);
      announce(root, board, controls.autoplay);
    }
    this.#marked = latest;
  }

  /** A control that went away, such as a draft's number, hands its focus on: to its heir, or else the main button. */
  #keepFocus(root: ShadowRoot): void {
    const lost = this.#focused?.isConnected === false ? this.#focused : undefined;
    this.#focused = null;
    if (!lost) return;
    const heir = root.querySelector<HTMLElement>(`[data-focus="${lost.getAttribute('data-focus')}"]`);
    (heir ?? root.querySelector<HTMLElement>('.main'))?.focus({ preventScroll: true });
  }
}
