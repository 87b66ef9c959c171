import { html, nothing, type TemplateResult } from 'lit';
import { sum } from '../../engine/lists.js';
import { exactDealMethodFor, type DealOdds } from '../../engine/odds/deal-odds.js';
import { sampledLengths } from '../../engine/odds/lengths.js';
import type { Simulation } from '../../engine/odds/simulate.js';
import { chanceAtStake } from '../../engine/odds/stakes.js';
import { barTable, type BarRow } from '../charts/bars.js';
import { lengthsChart } from '../charts/lengths.js';
import { scroller } from '../charts/numbers.js';
import { throwsChart } from '../charts/throws.js';
import { plainButton } from '../shared/fields.js';
import { diceHeadsOf } from '../../text/messages/labels.js';
import { paragraph, text } from '../shared/text.js';
import { describeTable, headingView, type Subject } from './about.js';
import { seatLabel, stakeHead, writeOrWait } from './wins.js';

export type TrialKind = 'throws' | 'games';

export interface TrialsFigure extends Subject {
  /** For each number, how often it has come up. */
  seen: readonly number[];
  /** Undefined until a game has been played. */
  played: Simulation | undefined;
  theory: DealOdds | undefined;
  /** How far a run has got, from 0 to 1; undefined when none is under way. */
  progress: number | undefined;
  run(kind: TrialKind, count: number): void;
  stop(): void;
  reset(): void;
  download(): void;
}

const COUNTS = [1, 10, 100, 10_000];

const runButtons = ({ messages, formats, run }: TrialsFigure, kind: TrialKind): TemplateResult => {
  const title = kind === 'throws' ? messages.charts.throwDice : messages.charts.playGames;
  const button = (count: number): TemplateResult =>
    html`<button
      class="start"
      part="button"
      aria-label="${title}: ${formats.number(count)}"
      .textContent=${formats.number(count)}
      @click=${() => run(kind, count)}
    ></button>`;
  return html`${paragraph(title, 'strong')}
    <div class="runs">${COUNTS.map(button)}</div>`;
};

const winnersTable = (figure: TrialsFigure): TemplateResult => {
  const { setup, seats, played, theory, messages, formats } = figure;
  const hasTheory = !!exactDealMethodFor(setup);
  const rows = seats.map((_, seat): BarRow => {
    const value = chanceAtStake(setup, played?.win[seat] ?? 0, 0);
    const expected = writeOrWait(figure, theory && chanceAtStake(setup, theory.win[seat], 0));
    return {
      label: seatLabel(figure, seat),
      seat,
      value: played && value,
      figures: [played ? formats.percent(value.chance, 1) : '–', ...(hasTheory ? [expected] : [])],
    };
  });
  const diceHeads = diceHeadsOf(messages);
  return scroller(
    messages.charts.playGames,
    barTable([messages.charts.player, stakeHead(figure), ...(hasTheory ? [diceHeads.expected] : [])], rows),
  );
};

const statusOf = ({ played, seen, messages, formats }: TrialsFigure): string => {
  const diceHeads = diceHeadsOf(messages);
  return `${diceHeads.seen}: ${formats.number(sum(seen))}. ${messages.record.games}: ${formats.number(played?.games ?? 0)}.`;
};

export const trialsFigure = (figure: TrialsFigure): TemplateResult => {
  const { setup, played, theory, progress, messages, formats } = figure;
  const { charts } = messages;
  const isRunning = progress !== undefined;
  const games = `${messages.record.games}: ${formats.number(played?.games ?? 0)}`;
  const lengths = played && sampledLengths(played.lengths);
  const expectedMean =
    exactDealMethodFor(setup) && charts.expectedMean(theory ? formats.decimal(theory.lengths.mean) : '…');
  return html`${headingView(figure, charts.trials, describeTable(figure, true))}
    <div class="columns">
      <div class="fills">${runButtons(figure, 'throws')} ${throwsChart({ ...figure, variant: setup.variant })}</div>
      <div>
        ${runButtons(figure, 'games')} ${paragraph(games, 'muted')} ${winnersTable(figure)}
        ${lengthsChart(figure, { lengths, theory: theory?.lengths, exact: false, blank: '–' })}
        ${expectedMean ? paragraph(expectedMean, 'muted') : nothing}
      </div>
    </div>
    <div class="answers editing">
      <progress class=${isRunning ? '' : 'idle'} aria-label=${charts.progress} .value=${progress ?? 0}></progress>
      <button class="plain" aria-disabled=${!isRunning} .textContent=${charts.stop} @click=${figure.stop}></button>
      ${plainButton(charts.reset, figure.reset)} ${plainButton(charts.csv, figure.download)}
      <span class="unseen" aria-live="polite">${isRunning ? nothing : text(statusOf(figure))}</span>
    </div>`;
};
