// The one rule for double taps: a control that appears under a finger, or takes the focus, ignores that same gesture.
// Its `data-means` says what a press would do, where its label does not.

const GESTURE_MS = 500;
const FINGER_PX = 48;
/** A button that is being pressed sinks a little. */
const SINKS_PX = 4;
const CONTROLS = 'button, label, summary, [data-means]';

interface Seen {
  meaning: string | null;
  x: number;
  y: number;
}

interface Press {
  device: string;
  time: number;
  x: number;
  y: number;
  control: Element | undefined;
  /** The controls as they were when it came. */
  seen: Map<Element, Seen>;
}

const see = (control: Element): Seen => {
  const { x, y } = control.getBoundingClientRect();
  const meaning = control.getAttribute('data-means') ?? control.getAttribute('aria-label') ?? control.textContent;
  return { meaning, x, y };
};

const wasThere = (control: Element, { seen }: Press): boolean => {
  const [was, now] = [seen.get(control), see(control)];
  return was?.meaning === now.meaning && Math.hypot(was.x - now.x, was.y - now.y) <= SINKS_PX;
};

/** Such as the result, which waits for the pot to be handed over. */
const isYetToShow = (control: Element): boolean => {
  const waiting = control.closest('[data-from]');
  return !!waiting && getComputedStyle(waiting).opacity === '0';
};

/** Listens, in the capture phase, to a table's `pointerdown`, `keydown` and `click`. */
export class StrayPressGuard {
  readonly capture = true;
  /** `mouse`, `touch`, `pen` or `key`. A script's click has none. */
  #device: string | undefined;
  #last: Press | undefined;

  handleEvent(event: Event): void {
    if (event.type === 'pointerdown') this.#device = (event as PointerEvent).pointerType;
    else if (event.type === 'keydown') this.#noteKey(event as KeyboardEvent);
    else this.#judge(event as MouseEvent);
  }

  /** Any other key shows that the reader has moved on. */
  #noteKey({ key }: KeyboardEvent): void {
    this.#device = 'key';
    if (key !== 'Enter' && key !== ' ') this.#last = undefined;
  }

  #judge(click: MouseEvent): void {
    // The path also leads from an author's own link to the slot that shows it.
    const control = (click.composedPath() as Partial<Element>[]).find((node) => node.matches?.(CONTROLS)) as
      Element | undefined;
    if (control && this.#isStray(click, control)) {
      click.preventDefault();
      click.stopPropagation();
    } else if (this.#device) {
      const controls = [...(click.currentTarget as Element).querySelectorAll(CONTROLS)];
      const seen = new Map(controls.map((each) => [each, see(each)]));
      this.#last = { device: this.#device, time: click.timeStamp, x: click.clientX, y: click.clientY, control, seen };
    }
    this.#device = undefined;
  }

  #isStray({ timeStamp, detail, clientX, clientY }: MouseEvent, control: Element): boolean {
    const [device, last] = [this.#device, this.#last];
    if (device && device !== 'key' && isYetToShow(control)) return true;
    if (!last || device !== last.device || timeStamp - last.time > GESTURE_MS) return false;
    if (device === 'key') return last.control?.isConnected === false;
    // A mouse counts its own clicks. Not every browser counts taps.
    const isRepeat = device === 'mouse' ? detail > 1 : Math.hypot(clientX - last.x, clientY - last.y) < FINGER_PX;
    return isRepeat && !wasThere(control, last);
  }
}
