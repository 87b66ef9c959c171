import type { ReactiveController } from '@lit/reactive-element';
import { html, type TemplateResult } from 'lit';
import { isSameJson } from '../../engine/lists.js';
import {
  dealOddsInSlices,
  exactDealMethodFor,
  handKindsOf,
  type DealOdds,
  type HandKinds,
} from '../../engine/odds/deal-odds.js';
import type { Setup } from '../../engine/types.js';
import type { Subject } from '../../view/figures/about.js';
import { tallyAsCsv } from '../../text/odds/csv.js';
import { handsFigure } from '../../view/figures/hands.js';
import { lengthFigure } from '../../view/figures/length.js';
import { trialsFigure, type TrialsFigure } from '../../view/figures/trials.js';
import { waysFigure } from '../../view/figures/ways.js';
import { winsFigure } from '../../view/figures/wins.js';
import { frameView, placeholderView } from '../../view/frame/frame.js';
import { seatsOf } from '../../text/names.js';
import { adoptStyles } from '../shared/adopt-styles.js';
import { valuesOf } from '../shared/attribute-element.js';
import { BackgroundWork } from '../shared/background-work.js';
import { sightOf, type BaseElement } from '../shared/base-element.js';
import { resolveTheme } from '../shared/browser.js';
import type { Reading } from '../../config/parsing/lenient.js';
import type { Texts } from '../table/page-values.js';
import { FocusKeeper } from '../shared/focus-keeper.js';
import { LanguageWatcher } from '../shared/language-watcher.js';
import { Notices } from '../shared/notices.js';
import { Outbox } from '../shared/outbox.js';
import type { Sight } from '../shared/sight.js';
import { Experiment } from './experiment.js';
import { HandMoves } from './hand-moves.js';
import { ODDS_ATTRIBUTES, handsToShow, readOddsConfig, type OddsConfig } from '../../config/odds-config.js';

/** What one figure keeps while its set-up stays the same. */
type Content = { setup: Setup } & (
  | { show: 'ways' | 'length' }
  | { show: 'wins'; kinds: HandKinds }
  | { show: 'hands'; moves: HandMoves }
  | { show: 'trials'; experiment: Experiment }
);

const PRINTER_WAITS_MS = 3000;

const essenceOf = ({ show, setup, seed, hands }: OddsConfig): unknown => [show, setup, seed, hands];

/** The set-up whose figures over all deals are wanted, if any are. */
const toWorkOut = (content: Content | undefined): Setup | undefined => {
  if (content?.show === 'hands') return content.moves.deal;
  if (content?.show === 'trials') return exactDealMethodFor(content.setup) && content.setup;
  return content?.show === 'ways' ? undefined : content?.setup;
};

const download = (name: string, text: string): void => {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/csv' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 1000);
};

/** The odds element's main controller. */
export class OddsFigure implements ReactiveController {
  readonly #host: BaseElement;
  readonly #outbox: Outbox;
  readonly #notices: Notices;
  readonly #language: LanguageWatcher;
  readonly #sight: Sight;
  readonly #work = new BackgroundWork(dealOddsInSlices);
  readonly #focus = new FocusKeeper();
  readonly #redraw = (): void => this.#host.requestUpdate();
  #read: (Reading<OddsConfig> & { texts: Texts }) | undefined;
  #content: Content | undefined;

  constructor(host: BaseElement) {
    this.#host = host;
    this.#outbox = new Outbox(host);
    this.#notices = new Notices(host, ODDS_ATTRIBUTES, this.#outbox);
    this.#language = new LanguageWatcher(host);
    this.#sight = sightOf(host);
    host.addController(this);
  }

  /** There is none before the first update. */
  get view(): TemplateResult | undefined {
    if (this.#sight.drawing === 'placeholder') return placeholderView('odds');
    if (!this.#read || !this.#content) return undefined;
    const { result: config } = this.#read;
    const { language } = this.#language;
    const { setup } = this.#content;
    const subject = { ...language, setup, seats: seatsOf(language, setup, config) };
    const figure = html`<figure class="figure chart" part="figure">
      ${this.#contentView(this.#content, subject, config)}
    </figure>`;
    return frameView(
      {
        language,
        theme: resolveTheme(this.#host, config.theme),
        look: config.look,
        beat: 0,
        problems: this.#notices.problems,
      },
      figure,
    );
  }

  hostConnected(): void {
    adoptStyles(this.#root);
    this.#redraw();
  }

  hostDisconnected(): void {
    this.#work.stop();
    this.#stopTrials();
  }

  hostUpdate(): void {
    const { texts } = valuesOf(this.#host);
    const before = this.#read;
    const read = texts === before?.texts ? before : { ...readOddsConfig(texts), texts };
    this.#read = read;
    this.#notices.update(read.problems);
    if (!before || !isSameJson(essenceOf(before.result), essenceOf(read.result))) this.#begin(read.result);
    // A page is not kept waiting for its first figures, but a reader's move gets its answer without a flicker.
    if (this.#sight.isPrinting) this.#work.doSlice(this.#wanted, PRINTER_WAITS_MS);
    else if (this.#sight.hasDrawn) this.#work.doSlice(this.#wanted);
    this.#sight.decide({ mayLag: false });
    this.#focus.note(this.#root);
  }

  hostUpdated(): void {
    this.#focus.restore(this.#root);
    this.#outbox.deliver();
    if (this.#host.isConnected && this.#sight.hasDrawn) this.#work.carryOn(this.#wanted, this.#redraw);
  }

  get #root(): ShadowRoot {
    return this.#host.renderRoot as ShadowRoot;
  }

  get #wanted(): Setup[] {
    const setup = toWorkOut(this.#content);
    return setup ? [setup] : [];
  }

  get #figures(): DealOdds | undefined {
    return this.#wanted.map((setup) => this.#work.resultFor(setup))[0];
  }

  #stopTrials(): void {
    if (this.#content?.show === 'trials') this.#content.experiment.stop();
  }

  #begin(config: OddsConfig): void {
    const { show, setup, seed } = config;
    this.#stopTrials();
    if (show === 'wins') this.#content = { show, setup, kinds: handKindsOf(setup) };
    else if (show === 'hands')
      this.#content = { show, setup, moves: new HandMoves(setup, handsToShow(config), this.#redraw) };
    else if (show === 'trials') this.#content = { show, setup, experiment: new Experiment(setup, seed, this.#redraw) };
    else this.#content = { show, setup };
  }

  #contentView(content: Content, subject: Subject, config: OddsConfig): TemplateResult {
    const figures = this.#figures;
    switch (content.show) {
      case 'ways':
        return waysFigure(subject);
      case 'length':
        return lengthFigure(subject, figures);
      case 'wins':
        return winsFigure({ ...subject, kinds: content.kinds, figures });
      case 'hands': {
        const { hands, deal, editor } = content.moves;
        return handsFigure({
          ...subject,
          hands,
          isDeal: !!deal,
          figures,
          editor: config.editable ? editor : undefined,
        });
      }
      case 'trials':
        return trialsFigure(this.#trialsOf(content.experiment, subject, config));
    }
  }

  #trialsOf(experiment: Experiment, subject: Subject, config: OddsConfig): TrialsFigure {
    const { seen, played, progress } = experiment;
    const trials: TrialsFigure = {
      ...subject,
      seen,
      played,
      progress,
      theory: this.#figures,
      run: (kind, count) => experiment.run(kind, count),
      stop: () => experiment.stop(),
      reset: () => this.#begin({ ...config, setup: subject.setup }),
      download: () => download('help-your-neighbor.csv', tallyAsCsv(trials)),
    };
    return trials;
  }
}
