import { ascending } from '../../engine/lists.js';
import type { Hands, Setup } from '../../engine/types.js';
import type { HandEditor } from '../../view/figures/hands.js';
import { asDeal } from '../../config/odds-config.js';

/** The hands on show, as the reader has rearranged them. */
export class EditableHands implements HandEditor {
  readonly #setup: Setup;
  readonly #original: Hands;
  readonly #onChange: () => void;
  readonly #onMove: (hands: Hands) => void;
  #hands: Hands;
  #deal: Setup | undefined;
  #held: HandEditor['held'];
  #hasRefused = false;

  constructor(setup: Setup, hands: Hands, onChange: () => void, onMove: (hands: Hands) => void) {
    this.#setup = setup;
    this.#original = hands;
    this.#onChange = onChange;
    this.#onMove = onMove;
    this.#hands = hands;
    this.#deal = asDeal(setup, hands);
  }

  get hands(): Hands {
    return this.#hands;
  }

  get deal(): Setup | undefined {
    return this.#deal;
  }

  get held(): HandEditor['held'] {
    return this.#held;
  }

  get hasRefused(): boolean {
    return this.#hasRefused;
  }

  reset(): void {
    this.#show(this.#original);
  }

  /** A second press puts it back. No hand may be left empty. */
  hold(seat: number, number: number): void {
    const isHeld = this.#held?.seat === seat && this.#held.number === number;
    this.#hasRefused = this.#hands[seat].length === 1;
    this.#held = isHeld || this.#hasRefused ? undefined : { seat, number };
    this.#onChange();
  }

  putDown(): void {
    this.#held = undefined;
    this.#hasRefused = false;
    this.#onChange();
  }

  moveTo(target: number): void {
    if (!this.#held) return;
    const { seat: source, number } = this.#held;
    const changed = (hand: readonly number[], seat: number): readonly number[] => {
      if (seat === source) return hand.filter((other) => other !== number);
      return seat === target ? ascending([...hand, number]) : hand;
    };
    this.#show(this.#hands.map(changed));
  }

  #show(hands: Hands): void {
    this.#hands = hands;
    this.#deal = asDeal(this.#setup, hands);
    this.#onMove(hands);
    this.putDown();
  }
}
