import { html, nothing, type TemplateResult } from 'lit';
import { CHARACTERS } from '../../config/cast.js';
import { chanceDealOf, type DealOdds, type HandKinds } from '../../engine/odds/deal-odds.js';
import type { HandResults } from '../../engine/odds/hand-results.js';
import { chanceAtStake, stakeOf, type Chance } from '../../engine/odds/stakes.js';
import { hasEvenChips } from '../../engine/setup.js';
import { barTable, type BarRow } from '../charts/bars.js';
import { writeChance } from '../../text/odds/chance.js';
import { factsView, scroller, type Fact } from '../charts/numbers.js';
import { diceHeadsOf } from '../../text/messages/labels.js';
import { characterView } from '../pieces/character.js';
import { nameView, text } from '../shared/text.js';
import { describeTable, headingView, methodView, type Subject } from './about.js';

export interface WinsFigure extends Subject {
  kinds: HandKinds;
  /** Undefined while they are being worked out. */
  figures: DealOdds | undefined;
}

export const stakeHead = ({ setup, messages }: Subject): string => messages.charts[stakeOf(setup)];

export const seatLabel = ({ seats }: Subject, seat: number): TemplateResult =>
  html`<div class="sitter">${characterView(CHARACTERS[seat], 'calm')}${nameView(seats[seat].name)}</div>`;

export const writeOrWait = ({ formats }: Subject, value: Chance | undefined): string =>
  value ? writeChance(formats, value) : '…';

const chanceOfHands = ({ setup, figures }: WinsFigure, results: HandResults | null | undefined): Chance | undefined =>
  figures && results ? chanceAtStake(setup, results.win, figures.games * results.hands) : undefined;

const rowsByWays = (figure: WinsFigure): BarRow[] =>
  figure.kinds.ways.map((ways) => {
    const value = chanceOfHands(figure, figure.figures?.byWays[ways]);
    // A sample may never deal a rare hand.
    const written = figure.figures && !value ? '–' : writeOrWait(figure, value);
    return { label: text(figure.formats.number(ways)), value, figures: [written] };
  });

const rowsBySeat = (figure: WinsFigure): BarRow[] =>
  figure.seats.map((_, seat) => {
    const { setup, figures } = figure;
    const value = figures && chanceAtStake(setup, figures.win[seat], figures.games);
    return { label: seatLabel(figure, seat), seat, value, figures: [writeOrWait(figure, value)] };
  });

const factsOf = (figure: WinsFigure): Fact[] => {
  const { setup, kinds, figures, messages, formats } = figure;
  const { balanced = 0, deals = 0 } = figures?.balanced ?? {};
  const shortHand = {
    label: messages.charts.shortHand,
    figure: writeOrWait(figure, chanceOfHands(figure, figures?.shortHand)),
  };
  const fairDeals = { label: messages.charts.balanced, figure: deals ? formats.percent(balanced / deals, 1) : '…' };
  return [...(kinds.hasShortHand ? [shortHand] : []), ...(chanceDealOf(setup) ? [fairDeals] : [])];
};

export const winsFigure = (figure: WinsFigure): TemplateResult => {
  const { setup, kinds, figures, messages } = figure;
  const title = stakeOf(setup) === 'win' ? messages.chanceToWin : messages.chanceToLose;
  const diceHeads = diceHeadsOf(messages);
  // Seats with different chips may share their ways and not their chances, and an average would hide that.
  const isByWays = kinds.ways.length > 1 && hasEvenChips(setup);
  const table = isByWays
    ? barTable([diceHeads.ways, stakeHead(figure)], rowsByWays(figure))
    : barTable([messages.charts.player, stakeHead(figure)], rowsBySeat(figure));
  const facts = factsOf(figure);
  return html`${headingView(figure, isByWays ? messages.charts.byWays(title) : title, describeTable(figure, true))}
  ${scroller(title, table)} ${facts.length ? factsView(facts) : nothing} ${methodView(figure, figures)}`;
};
