import type { ReactiveController, ReactiveElement } from '@lit/reactive-element';
import { Timer } from '../../game/timer.js';
import { browserClock } from './clock.js';

const HEAD_START_MS = 100;

/** A page that opens at a fragment needs its true heights at once, to scroll to the right place. */
const canWait = (host: Element): boolean => !location.hash && host.getBoundingClientRect().top > innerHeight;

/** Lets a page's first screen be drawn first: an element that starts below it draws nothing until its second update. */
export class FirstScreenController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #timer = new Timer(browserClock);
  #mayWait = true;
  isWaiting = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  drawNow(): void {
    this.#mayWait = false;
    if (this.isWaiting) this.#host.requestUpdate();
  }

  hostUpdate(): void {
    this.isWaiting = this.#mayWait && canWait(this.#host);
    this.#mayWait = false;
    if (this.isWaiting) this.#timer.wait(this, HEAD_START_MS, () => this.drawNow());
    else this.#timer.cancel();
  }

  hostDisconnected(): void {
    this.#timer.cancel();
  }
}
