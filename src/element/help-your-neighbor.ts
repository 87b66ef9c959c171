import { LitElement, type TemplateResult } from 'lit';
import type { GameState } from '../engine/types.js';
import type { Panel } from '../view/choices.js';
import type { Actions, MainButton, PanelState, ReaderRecord } from '../view/scene.js';
import { tableView } from '../view/table.js';

import { adoptStyles } from './adopt-styles.js';
import { ConfigReader } from './config/config-reader.js';
import { ATTRIBUTES } from './config/config.js';
import { Director } from './director.js';
import type { ListenerMethod } from './events.js';
import { LanguageWatcher } from './language-watcher.js';
import { mainButton } from './main-button.js';
import { Match } from './match.js';
import { OddsTracker } from './odds-tracker.js';
import { Outbox } from './outbox.js';
import { readerActions } from './reader-actions.js';
import { RecordKeeper } from './record/record-keeper.js';
import { Stagehand } from './stagehand.js';

/** Turns a refusal into a rejection, and otherwise hands on the very same promise. */
const promised = (move: () => Promise<void>): Promise<void> => {
  try {
    return move();
  } catch (error) {
    return Promise.reject(error as Error);
  }
};

/**
 * A playable table for Help Your Neighbor, a family of quick folk dice games.
 *
 * @tag help-your-neighbor
 *
 * @fires {CustomEvent<RollDetail>} roll - The dice have landed.
 *   Detail: `seat`, `name`, `dice`, `total`, `count` (1 for a game's first roll).
 * @fires {CustomEvent<PayDetail>} pay - Chips or counters leave a seat: one event per seat and reason, never for 0.
 *   Detail: `seat`, `name`, `amount`, `to` (`pot`, `roller`, `own-pot` or `hand`), `roller` (a seat), `reason`
 *   (`number`, `seven`, `settle` or `ante`), and `left` and `pot` just after it.
 * @fires {CustomEvent<WinDetail>} win - A game ends, once.
 *   Detail: `seat` and `name` of the first winner, `winners` (`seat`, `name`, `prize`), `loser` (null but for
 *   `pay-roller`), `pot` (what the winners took), `rolls`, `round`, `standings` (`seat`, `name`, `chips`, `left`; best
 *   first).
 * @fires {CustomEvent<DealDetail>} deal - A game is ready for its first roll.
 *   Detail: `round`, `hands`, `first`.
 * @fires {CustomEvent<SeatRef>} turn - A seat is next to roll.
 *   Detail: `seat`, `name`.
 * @fires {CustomEvent<CoverDetail>} cover - A card goes down.
 *   Detail: `seat`, `name`, `number`, `helped` (true if it is not the roller's card), `left`.
 * @fires {CustomEvent<TakeDetail>} take - A double takes the centre.
 *   Detail: `seat`, `name`, `amount`, `left`.
 * @fires {CustomEvent<PickDetail>} pick - A number is drafted.
 *   Detail: `seat`, `name`, `number`.
 * @fires {CustomEvent<MissDetail>} miss - A throw wipes out an unclaimed counter.
 *   Detail: `seat`, `name`, `amount`.
 * @fires {CustomEvent<MatchEndDetail>} matchend - A set of two or more rounds ends, after its last `win`.
 *   Detail: `winners` (`seat`, `name`), `scores` (by seat).
 * @fires {CustomEvent<ConfigErrorDetail>} configerror - An attribute was refused.
 *   Detail: `attribute`, `value`, `message`.
 *
 * @slot - Shown beneath the table. Give a child `slot="fallback"` to show it only until the table loads.
 *
 * @cssprop --hyn-felt - The cloth.
 * @cssprop --hyn-rail - The rim of the wide table. By default, a darker shade of the cloth.
 * @cssprop --hyn-accent - The main button and the lit number.
 * @cssprop --hyn-accent-text - Text on the accent. Dark by default, so set it for a dark accent.
 * @cssprop --hyn-surface - The background of the frame, the seats and the panels.
 * @cssprop --hyn-text - Text on the surface.
 * @cssprop --hyn-radius - The frame's corners; the other corners follow.
 * @cssprop --hyn-font - The font family. By default, the page's.
 * @cssprop --hyn-seat-1 - The first seat's colour.
 * @cssprop --hyn-seat-2 - The second seat's colour.
 * @cssprop --hyn-seat-3 - The third seat's colour.
 * @cssprop --hyn-seat-4 - The fourth seat's colour.
 * @cssprop --hyn-seat-5 - The fifth seat's colour.
 * @cssprop --hyn-seat-6 - The sixth seat's colour.
 *
 * @csspart table - The frame round everything.
 * @csspart felt - The cloth.
 * @csspart seat - Each seat.
 * @csspart current - The seat whose turn it is.
 * @csspart tile - Each number that a seat owns.
 * @csspart card - Each card.
 * @csspart lit - The tile or card that the dice hit.
 * @csspart chips - Each stack at a seat, with its count.
 * @csspart dice - The group of dice.
 * @csspart die - Each die.
 * @csspart pot - The pot, or the centre.
 * @csspart pick - Each number's button in a draft.
 * @csspart claim - Each Claim button.
 * @csspart result - The card that names the winner.
 * @csspart message - The sentence that tells the latest move.
 * @csspart controls - The row with the main button.
 * @csspart button - The main button.
 * @csspart tabs - The row of panel buttons.
 * @csspart tab - Each panel button.
 * @csspart panel - The open panel.
 * @csspart notice - Each notice about a refused attribute.
 */
export class HelpYourNeighbor extends LitElement {
  /** @ignore */
  static override properties = Object.fromEntries(ATTRIBUTES.map((name) => [name, {}]));

  /**
   * The game: `two-dice` (the default), `three-dice`, `card-and-dice`, `counters`, or a preset.
   * @attribute
   */
  declare variant?: string;

  /**
   * A count of seats, 2 to 6 (default 4), or names split by commas. One name alone renames the first seat.
   * @attribute
   */
  declare players?: string | number | readonly string[];

  /**
   * 1 to 99 (default 10; 12 for `counters`), or one number per seat, as `1 2 3 8`.
   * @attribute
   */
  declare chips?: string | number | readonly number[];

  /**
   * How many seats, from the first, people play: 0 to 6, or `all` (default 1).
   * @attribute
   */
  declare humans?: string | number;

  /**
   * `balanced` (the default), `random`, `even` or `draft`.
   * @attribute
   */
  declare deal?: string;

  /**
   * The numbers that each seat owns, as `4 7 12 / 3 8 10 / 5 6 11 / 2 9`. They replace the deal.
   * @attribute
   */
  declare hands?: string | readonly (readonly number[])[];

  /**
   * House rules, split by spaces or commas.
   * @attribute
   */
  declare rules?: string | readonly string[];

  /**
   * 1 to 9 (default 2): the centre under `pass-the-pot`.
   * @attribute
   */
  declare ante?: string | number;

  /**
   * 0 (the default) to 999 chips already in the pot.
   * @attribute
   */
  declare pot?: string | number;

  /**
   * Who rolls first: `random`, `highest-roll` or a seat's name (default: the first seat). The property also takes a seat's index.
   * @attribute
   */
  declare first?: string | number;

  /**
   * 1 (the default) to 99 games in a set.
   * @attribute
   */
  declare rounds?: string | number;

  /**
   * How a set is scored: `wins` (the default) or `chips`.
   * @attribute
   */
  declare scoring?: string;

  /**
   * The first throws of each game, as `3+5, 1+4`. Later ones are random.
   * @attribute
   */
  declare dice?: string | readonly (readonly number[])[];

  /**
   * Any text. The same seed gives the same games in every browser, at every speed.
   * @attribute
   */
  declare seed?: string | number;

  /**
   * Present means on: the people's seats play by themselves too. `false`, `off`, `no` and `0` mean off.
   * @attribute
   */
  declare autoplay?: string | boolean;

  /**
   * `slow`, `normal` (the default), `fast` or `instant`.
   * @attribute
   */
  declare speed?: string;

  /**
   * Any of `rules`, `log`, `odds`, `record` and `settings`; or `all`, or `none`. By default, all but `settings`.
   * @attribute
   */
  declare panels?: string | readonly string[];

  /**
   * The panel that starts open. By default, none.
   * @attribute
   */
  declare open?: string;

  /**
   * `record` (the default) keeps the reader's record on their device; `none` stores nothing.
   * @attribute
   */
  declare save?: string;

  /**
   * `auto` (the default) follows the page's `color-scheme`; or `light`, or `dark`.
   * @attribute
   */
  declare theme?: string;

  /** @ignore */
  declare addEventListener: ListenerMethod<this, AddEventListenerOptions>;

  /** @ignore */
  declare removeEventListener: ListenerMethod<this, EventListenerOptions>;

  #matchesDealt = 0;
  #panels: PanelState = {};

  // Controllers run in this order: a move is shown, then the page hears of it, then the next is planned.
  readonly #reader = new ConfigReader();
  readonly #language = new LanguageWatcher(this);
  readonly #keeper = new RecordKeeper(this, this.#reader);
  readonly #odds = new OddsTracker(this, () => (this.#openPanel === 'odds' ? this.#director.match : undefined));
  readonly #stagehand = new Stagehand(this);
  readonly #outbox = new Outbox(this);
  readonly #director: Director = new Director(this, this.#reader, this.#outbox, this.#keeper);
  readonly #actions: Actions = {
    ...readerActions(this, this.#director, () => this.#button),
    setPanels: (changes) => {
      Object.assign(this.#panels, changes);
      this.requestUpdate();
    },
  };

  /** The engine's current state, frozen. */
  get state(): GameState {
    this.#catchUp();
    return this.#director.match.game;
  }

  /** `{ games, wins, biggestPot }` for this variant, on this device. */
  get record(): ReaderRecord {
    this.#catchUp();
    return this.#keeper.record;
  }

  /**
   * Throws for the seat whose turn it is, with the given dice if any. The promise resolves once that throw's events
   * have fired, and calls made meanwhile queue. It rejects, changing nothing, on impossible dice or when no throw is due.
   */
  roll(dice?: readonly number[]): Promise<void> {
    this.#catchUp();
    return promised(() => this.#director.roll(dice));
  }

  /** Drafts a number for the seat whose turn it is. It rejects if that number is not free. */
  pick(number: number): Promise<void> {
    this.#catchUp();
    return promised(() => this.#director.pickOrClaim({ type: 'pick', number }));
  }

  /** Claims a seat's counters under the `claim` rule. It rejects if the seat has none to claim. */
  claim(seat: number): Promise<void> {
    this.#catchUp();
    return promised(() => this.#director.pickOrClaim({ type: 'claim', seat }));
  }

  /** Drops whatever is pending, unfired events too, and starts afresh. Queued `roll()`s reject with an `AbortError`. */
  newGame(): void {
    if (!this.#catchUp()) this.#deal();
  }

  /** Starts the next game of a set. It throws if none is due. */
  nextRound(): void {
    this.#catchUp();
    this.#director.nextRound();
  }

  /** Sets this variant's record back to zero. */
  resetRecord(): void {
    this.#catchUp();
    this.#keeper.reset();
  }

  /** @ignore */
  override connectedCallback(): void {
    super.connectedCallback();
    adoptStyles(this.renderRoot as ShadowRoot);
  }

  protected override willUpdate(): void {
    this.#applyChanges();
  }

  protected override render(): TemplateResult {
    const { match, queue } = this.#director;
    return tableView(
      (this.#stagehand.scene = {
        ...this.#reader.config,
        ...this.#language.language,
        game: match.game,
        past: match.history,
        tumbling: queue.tumbling,
        button: this.#button,
        open: this.#openPanel,
        settings: this.#panels.settings ?? match.game.setup,
        oddsTrail: this.#odds.trail,
        record: () => this.#keeper.record,
        actions: this.#actions,
      }),
    );
  }

  get #button(): MainButton {
    return mainButton(this.#director, this.#reader.config.autoplay);
  }

  get #openPanel(): Panel | undefined {
    return this.#reader.config.panels.find((panel) => panel === this.#panels.open);
  }

  /** Lets a method see changes made earlier in the same task. Tells whether they started a new game. */
  #catchUp(): boolean {
    const { match } = this.#director;
    // Properties set before the tag was defined reach Lit's accessors only in the first update.
    if (!match && this.isConnected) this.performUpdate();
    this.#applyChanges();
    return match !== this.#director.match;
  }

  #applyChanges(): void {
    const changes = this.#reader.read(this);
    if (!changes) return;
    for (const problem of changes.problems) {
      console.warn(`<${this.localName}> ignored ${problem.attribute}: ${problem.message}`);
      void this.#outbox.post([{ type: 'configerror', ...problem }]);
    }
    if (changes.open) this.#panels.open = this.#reader.config.open;
    if (!changes.gameConfig) return;
    this.#matchesDealt = 0;
    this.#panels.settings = undefined;
    this.#deal();
  }

  #deal(): void {
    this.#director.begin(new Match(this.#reader.config.gameConfig, this.#matchesDealt++));
  }
}
