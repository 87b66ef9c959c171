/** Whether an element can be seen. One that cannot is neither laid out nor animated, though its game goes on. */
export class Sight {
  readonly #host: Element;
  #observer: IntersectionObserver | undefined;
  #isInSight = true;
  #startedFarAway: boolean | undefined;

  constructor(host: Element) {
    this.#host = host;
  }

  get isInSight(): boolean {
    return this.#isInSight;
  }

  /** Whether it was well below the fold when it was first drawn. */
  get startedFarAway(): boolean {
    return !!this.#startedFarAway;
  }

  /** The observer reports too late for the first render, so that one is measured. */
  lookOnce(): void {
    this.#startedFarAway ??= this.#host.getBoundingClientRect().top > 1.5 * innerHeight;
  }

  connect(): void {
    if (!globalThis.IntersectionObserver) return;
    this.#observer ??= new IntersectionObserver((sightings) => {
      this.#isInSight = sightings.at(-1)?.isIntersecting ?? true;
    });
    this.#observer.observe(this.#host);
  }

  disconnect(): void {
    this.#observer?.disconnect();
  }
}
