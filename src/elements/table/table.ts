import type { ReactiveController } from '@lit/reactive-element';
import { noChange, type TemplateResult } from 'lit';
import type { Language } from '../../text/language.js';
import type { ReaderRecord } from '../../storage/record.js';
import { placeholderView } from '../../view/frame/frame.js';
import type { Scene } from '../../view/table/scene.js';
import { tableView } from '../../view/table/table.js';
import { adoptStyles } from '../shared/adopt-styles.js';
import { valuesOf } from '../shared/attribute-element.js';
import { sightOf } from '../shared/base-element.js';
import { ConfigSource } from './config-source.js';
import { ATTRIBUTES, type Config } from '../../config/table-config.js';
import { Effects } from './effects.js';
import type { HelpYourNeighbor } from './help-your-neighbor.js';
import { Keeping } from './keeping/keeping.js';
import type { Book } from './keeping/record-keeper.js';
import type { SaveSlot } from './keeping/save-slot.js';
import { LanguageWatcher } from '../shared/language-watcher.js';
import { Notices } from '../shared/notices.js';
import { OddsTracker } from './odds-tracker.js';
import { Outbox } from '../shared/outbox.js';
import { sceneOf } from './scene.js';
import { Session } from './session.js';
import type { Sight } from '../shared/sight.js';
import type { Sitting } from '../../game/sitting.js';
import { ThrowTally } from '../../game/throw-tally.js';
import { Upcoming } from './upcoming.js';
import { ViewState } from './view-state.js';

/** The element's main controller. It owns the parts of a table, and runs them in order round each render. */
export class Table implements ReactiveController {
  readonly #host: HelpYourNeighbor;
  readonly #source: ConfigSource;
  readonly #outbox: Outbox;
  readonly #notices: Notices;
  readonly #keeping: Keeping;
  readonly #language: LanguageWatcher;
  readonly #view: ViewState;
  readonly #sight: Sight;
  readonly #odds = new OddsTracker();
  readonly #throws = new ThrowTally();
  readonly #effects = new Effects();
  readonly #upcoming = new Upcoming();
  #childWatcher: MutationObserver | undefined;
  #session: Session | undefined;
  /** The config as it was when last acted on, and the text of `open` then. */
  #applied: { config: Config; open: string | undefined } | undefined;
  #recalled: SaveSlot | undefined;
  /** What the last drawing was of, apart from the moves. */
  #drawn: unknown[] = [];
  /** What the update under way draws, if it draws the table. */
  #scene: Scene | undefined;
  readonly #redraw = (): void => this.#host.requestUpdate();

  constructor(host: HelpYourNeighbor) {
    this.#host = host;
    this.#source = new ConfigSource(valuesOf(host));
    this.#outbox = new Outbox(host);
    this.#notices = new Notices(host, ATTRIBUTES, this.#outbox);
    this.#keeping = new Keeping(host, () => this.#source.config.save, this.#redraw);
    this.#language = new LanguageWatcher(host);
    this.#view = new ViewState(this.#redraw);
    this.#sight = sightOf(host);
    host.addController(this);
  }

  /** The match that the element's values call for, even if it is not on the table yet. */
  get sitting(): Sitting {
    return this.#upcoming.sittingFor(this.#source.config.gameConfig, this.#session);
  }

  get record(): ReaderRecord {
    return this.#keeping.record.read(this.#book);
  }

  /** There is none before the first update. */
  get view(): TemplateResult | typeof noChange | undefined {
    switch (this.#sight.drawing) {
      case 'placeholder':
        return placeholderView(this.sitting.script ? 'example' : 'game');
      case 'unchanged':
        return noChange;
      default:
        return this.#scene && tableView(this.#scene);
    }
  }

  /** Acts on the values set since the last call, so that a method sees changes made earlier in the same task. */
  catchUp(): Session {
    const { config } = this.#source;
    const { open } = valuesOf(this.#host).texts;
    const before = this.#applied;
    this.#applied = { config, open };
    this.#reportProblems();
    if (open !== before?.open) this.#view.set({ open: config.open });

    const { sitting } = this;
    const parts = { source: this.#source, outbox: this.#outbox, keeping: this.#keeping, redraw: this.#redraw };
    const session = (this.#session ??= new Session(parts, sitting));
    this.#upcoming.forget();
    if (sitting !== session.sitting) {
      this.#view.set({ draft: undefined });
      session.open(sitting);
    } else if (before && config.autoplay !== before.config.autoplay) session.director.reconsider();
    return session;
  }

  newGame(): void {
    const before = this.#session?.sitting;
    valuesOf(this.#host).takeRepeats();
    const session = this.catchUp();
    if (session.sitting === before) session.newGame();
  }

  resetRecord(): void {
    this.#keeping.record.reset(this.#book);
  }

  hostConnected(): void {
    adoptStyles(this.#root);
    this.#host.addEventListener('fullscreenchange', this.#redraw);
    this.#keeping.connect();
    // A classic script draws the table before the parser has reached a figure's captions.
    (this.#childWatcher ??= new MutationObserver(this.#redraw)).observe(this.#host, { childList: true });
    addEventListener('hashchange', this.#followLink);
    // The clock for a claim stops in a hidden tab.
    document.addEventListener('visibilitychange', this.#redraw);
    // Events that were held back while the element was out of the page go out with this update.
    this.#redraw();
  }

  hostDisconnected(): void {
    this.#keeping.disconnect();
    this.#childWatcher?.disconnect();
    removeEventListener('hashchange', this.#followLink);
    document.removeEventListener('visibilitychange', this.#redraw);
    this.#odds.stop();
    this.#session?.director.stopClock();
    // An element that is only being moved is back by then, and its throw goes on.
    queueMicrotask(() => {
      if (!this.#host.isConnected) this.#session?.director.dropThrows();
    });
  }

  hostUpdate(): void {
    const session = this.catchUp();
    // Not on connecting: a table that this one replaces may leave later in the same task.
    if (this.#host.isConnected) this.#keeping.place.take();
    if (!this.#host.hasUpdated) this.#followLink();
    this.#keeping.openSlot();
    this.#recall(session);
    this.#view.follow(session.sitting);
    this.#throws.follow(session.sitting);
    this.#planDrawing(session);
  }

  /** A move is shown, then the page hears of it, then the next is planned. */
  hostUpdated(): void {
    if (this.#scene) this.#effects.afterRender(this.#root, this.#scene);
    this.#outbox.deliver();
    if (!this.#host.isConnected) return;
    this.#session?.director.schedule();
    this.#odds.carryOn(this.#redraw);
  }

  get #root(): ShadowRoot {
    return this.#host.renderRoot as ShadowRoot;
  }

  get #book(): Book {
    return this.#keeping.bookOf(this.#source.config.gameConfig.setup.variant);
  }

  #planDrawing(session: Session): void {
    const { config, sitting, director } = session;
    const { language } = this.#language;
    const subject = [config, sitting, language];
    const isSameSubject = subject.every((part, index) => part === this.#drawn[index]);
    this.#drawn = subject;
    this.#sight.decide({ mayLag: isSameSubject && director.goesOnByItself });

    const draws = this.#sight.drawing === 'whole';
    this.#odds.watch(draws && this.#view.openAmong(config.panels) === 'odds' ? sitting.history : undefined);
    this.#scene = draws ? this.#sceneOf(session, language) : undefined;
    if (draws) this.#effects.beforeRender(this.#root);
  }

  #sceneOf(session: Session, language: Language): Scene {
    return sceneOf({
      host: this.#host,
      session,
      keeping: this.#keeping,
      view: this.#view,
      language,
      sight: this.#sight,
      odds: this.#odds,
      throws: this.#throws,
      problems: this.#notices.problems,
    });
  }

  #reportProblems(): void {
    const linkProblem = this.#session?.linkProblem;
    this.#notices.update([...this.#source.config.problems, ...(linkProblem ? [linkProblem] : [])]);
  }

  /** Brings back what the reader left here: their choices at once, and their game if they want it. */
  #recall(session: Session): void {
    const { slot } = this.#keeping;
    if (!slot || slot === this.#recalled) return;
    this.#recalled = slot;
    const { speed, sound, untimed } = slot.choices;
    if (speed) this.#host.speed = speed;
    if (sound !== undefined && session.config.sound !== 'none') this.#host.sound = sound ? 'on' : 'off';
    if (untimed) session.setUntimed(true);
    session.offerSavedGame();
  }

  readonly #followLink = (): void => {
    const code = this.#keeping.place.linkedCode;
    if (code === undefined || !this.#source.config.share || !this.catchUp().openLink(code)) return;
    this.#reportProblems();
    // It has its height, and so its place in the page, once it is drawn.
    void this.#host.updateComplete.then(() => this.#host.scrollIntoView({ block: 'nearest' }));
  };
}
