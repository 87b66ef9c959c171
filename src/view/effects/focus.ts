const mainControlIn = (root: ShadowRoot): HTMLElement | null =>
  root.querySelector('.main') ?? root.querySelector('.pad button');

/** For a game that was opened from a panel, further down the page. */
export const bringTableIntoView = (root: ShadowRoot): void => {
  root.querySelector('.play')?.scrollIntoView({ block: 'nearest' });
  mainControlIn(root)?.focus({ preventScroll: true });
};

/** A control that goes away in a render hands its focus on: to one of the same `data-focus`, or else the main button. */
export class FocusKeeper {
  #focused: Element | null = null;

  note(root: ShadowRoot): void {
    this.#focused = root.activeElement;
  }

  restore(root: ShadowRoot): void {
    const lost = this.#focused?.isConnected === false ? this.#focused : undefined;
    this.#focused = null;
    if (!lost) return;
    const name = lost.getAttribute('data-focus');
    const heir = name ? root.querySelector<HTMLElement>(`[data-focus="${name}"]`) : null;
    // The heir may be in a closed drawer.
    (heir?.offsetParent ? heir : mainControlIn(root))?.focus({ preventScroll: true });
  }
}
