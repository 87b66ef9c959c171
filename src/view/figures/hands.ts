import { html, nothing, type TemplateResult } from 'lit';
import type { DealOdds } from '../../engine/odds/deal-odds.js';
import { loneHand } from '../../engine/odds/hands.js';
import { chanceAtStake } from '../../engine/odds/stakes.js';
import type { Hands } from '../../engine/types.js';
import { barView, scaleFor } from '../charts/bars.js';
import { scroller } from '../charts/numbers.js';
import { plainButton } from '../shared/fields.js';
import { diceHeadsOf } from '../../text/messages/labels.js';
import { nameOf } from '../../text/names.js';
import { cell, headCell, paragraph, text } from '../shared/text.js';
import { LOOKS } from '../lane/variants/index.js';
import { describeTable, headingView, methodView, type Subject } from './about.js';
import { seatLabel, stakeHead, writeOrWait } from './wins.js';

/** A number is moved in two presses: on it, and then on its new hand. */
export interface HandEditor {
  held: { seat: number; number: number } | undefined;
  hold(seat: number, number: number): void;
  moveTo(seat: number): void;
  reset(): void;
}

export interface HandsFigure extends Subject {
  hands: Hands;
  /** Whether the hands are a whole deal, and so have chances to win. */
  isDeal: boolean;
  figures: DealOdds | undefined;
  editor: HandEditor | undefined;
}

const tilesView = (figure: HandsFigure, seat: number): TemplateResult => {
  const { hands, editor, setup, messages } = figure;
  const tile = (number: number): TemplateResult => {
    const label = LOOKS[setup.variant].label(figure, number);
    if (!editor) return html`<div class="tile" part="tile">${text(`${label} `)}</div>`;
    const isHeld = editor.held?.seat === seat && editor.held.number === number;
    // No hand may be left empty.
    const canMove = hands[seat].length > 1;
    return html`<button
      class="tile"
      part="tile ${isHeld ? 'lit' : ''}"
      data-focus="${seat}-${number}"
      aria-label=${messages.charts.move(label)}
      aria-pressed=${isHeld}
      aria-disabled=${!canMove}
      @click=${() => canMove && editor.hold(seat, number)}
    >
      ${text(label)}
    </button>`;
  };
  return html`<div class="tiles piece">${hands[seat].map(tile)}</div>`;
};

const dropView = (figure: HandsFigure, seat: number): TemplateResult | typeof nothing => {
  const { hands, editor, setup, messages } = figure;
  if (!editor?.held || hands[seat].includes(editor.held.number)) return nothing;
  const { number } = editor.held;
  const label = LOOKS[setup.variant].label(figure, number);
  return html`<button
    class="tile drop"
    data-focus="${seat}-${number}"
    aria-label=${messages.charts.giveTo(label, nameOf(figure, seat))}
    @click=${() => editor.moveTo(seat)}
  >
    ${text(label)}
  </button>`;
};

const tableView = (figure: HandsFigure): TemplateResult => {
  const { setup, hands, isDeal, figures, messages, formats } = figure;
  const lone = hands.map((hand, seat) => loneHand(setup, seat, hand));
  const chances = hands.map((_, seat) => figures && chanceAtStake(setup, figures.win[seat], figures.games));
  const bars = isDeal ? chances : lone.map(({ hit }) => ({ chance: hit, error: 0 }));
  const isSteady = lone[0].rollsToShed !== undefined;
  const diceHeads = diceHeadsOf(messages);
  const heads = [
    diceHeads.ways,
    messages.charts.perRoll,
    ...(isSteady ? [messages.charts.perChip, messages.charts.toShed] : []),
    ...(isDeal ? [stakeHead(figure)] : []),
  ];

  const handView = (seat: number): TemplateResult => {
    const { ways, hit, rollsPerChip, rollsToShed = 0 } = lone[seat];
    const pace = isSteady ? [rollsPerChip, rollsToShed].map((rolls) => formats.number(rolls)) : [];
    return html`<tbody data-seat=${seat}>
      <tr>
        <th scope="rowgroup" colspan=${heads.length}>
          <div class="head">${seatLabel(figure, seat)}${dropView(figure, seat)}${tilesView(figure, seat)}</div>
          ${barView(bars[seat], figure.editor ? 1 : scaleFor(bars))}
        </th>
      </tr>
      <tr>
        ${[formats.number(ways), formats.percent(hit, 1), ...pace, ...(isDeal ? [writeOrWait(figure, chances[seat])] : [])].map(cell)}
      </tr>
    </tbody>`;
  };

  return html`<table class="hands ${isDeal ? 'deal' : ''}">
    <thead>
      <tr class="muted">
        ${heads.map(headCell)}
      </tr>
    </thead>
    ${[...hands.keys()].map(handView)}
  </table>`;
};

/** Tells a screen reader what a move did. */
const newsOf = (figure: HandsFigure): string => {
  const { setup, hands, isDeal, figures, messages, formats } = figure;
  const told = (hand: readonly number[], seat: number): string =>
    isDeal
      ? writeOrWait(figure, figures && chanceAtStake(setup, figures.win[seat], figures.games))
      : messages.ways(loneHand(setup, seat, hand).ways);
  return isDeal && !figures
    ? ''
    : formats.list(hands.map((hand, seat) => `${nameOf(figure, seat)} ${told(hand, seat)}`));
};

export const handsFigure = (figure: HandsFigure): TemplateResult => {
  const { isDeal, figures, editor, messages } = figure;
  const [, ...pieces] = describeTable(figure, false);
  const editing =
    editor &&
    html`<div class="editing">
      ${paragraph(messages.charts.editHint, 'muted')}${plainButton(messages.charts.reset, editor.reset)}
      <p class="unseen" aria-live="polite" .textContent=${newsOf(figure)}></p>
    </div>`;
  return html`${headingView(figure, messages.charts.hands, pieces)}
  ${scroller(messages.charts.hands, tableView(figure))} ${editing ?? nothing}
  ${isDeal ? methodView(figure, figures) : nothing}`;
};
