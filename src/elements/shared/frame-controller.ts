import type { ReactiveController, ReactiveElement } from '@lit/reactive-element';
import type { LookName, Theme } from '../../config/choices.js';
import { noticesOf, type Findings } from '../../config/notices.js';
import type { Notice } from '../../config/texts.js';
import { isSameJson } from '../../engine/lists.js';
import type { FrameProps } from '../../view/frame/frame.js';
import { StrayPressGuard } from '../../view/frame/stray-presses.js';
import type { EventQueue } from './event-queue.js';
import { LanguageController } from './language-controller.js';
import { listenWhileConnected } from './listen.js';
import { SlotsController } from './slots-controller.js';

interface FrameConfig extends Findings {
  look: LookName;
  theme: Theme;
}

const hasLightDark = globalThis.CSS?.supports?.('color: light-dark(red, red)') !== false;

const systemIsDark = (): MediaQueryList => matchMedia('(prefers-color-scheme: dark)');

/** Without `light-dark()`, the style sheet cannot see the page's colour scheme, so it is looked up here. */
const themeOf = (host: Element, theme: Theme): Theme => {
  if (theme !== 'auto' || hasLightDark) return theme;
  const schemes = getComputedStyle(host).colorScheme;
  return schemes.includes('dark') && (!schemes.includes('light') || systemIsDark().matches) ? 'dark' : 'light';
};

/** What the frame round either element shows: the language, the theme, the author's slots, and a notice for each slip. */
export class FrameController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #attributeNames: readonly string[];
  readonly #config: () => FrameConfig;
  readonly #events: EventQueue;
  readonly #language: LanguageController;
  readonly #slots: SlotsController;
  readonly #guard = new StrayPressGuard();
  #problems: readonly Notice[] = [];

  constructor(host: ReactiveElement, attributeNames: readonly string[], events: EventQueue, config: () => FrameConfig) {
    this.#host = host;
    this.#attributeNames = attributeNames;
    this.#config = config;
    this.#events = events;
    this.#language = new LanguageController(host);
    this.#slots = new SlotsController(host);
    host.addController(this);
    if (!hasLightDark) listenWhileConnected(host, systemIsDark, 'change', () => host.requestUpdate());
  }

  get props(): FrameProps {
    const { look, theme, steps } = this.#config();
    return {
      language: this.#language.language,
      look,
      theme: themeOf(this.#host, theme),
      problems: this.#problems,
      slots: this.#slots.filled,
      hasContentBeneath: this.#slots.hasContent,
      isQuirky: this.#host.ownerDocument.compatMode === 'BackCompat',
      guard: this.#guard,
      printout: this.#slots.printout(steps),
    };
  }

  /** The console and the page hear of each problem once. */
  hostUpdate(): void {
    const known = this.#problems;
    const given = Object.fromEntries([...this.#host.attributes].map(({ name, value }) => [name, value]));
    this.#problems = noticesOf(given, this.#attributeNames, this.#slots.filled, this.#config());
    for (const problem of this.#problems) {
      if (known.some((old) => isSameJson(old, problem))) continue;
      const { isHint, ...detail } = problem;
      console.warn(`<${this.#host.localName}> ${isHint ? 'doubts' : 'ignored'} ${detail.attribute}: ${detail.message}`);
      this.#events.queueProblem(detail);
    }
  }
}
