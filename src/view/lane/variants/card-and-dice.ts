import { html, type TemplateResult } from 'lit';
import { cardsOf } from '../../../engine/variants/card-and-dice.js';
import type { Language } from '../../../text/language.js';
import type { Board } from '../../table/board.js';
import { cssVars } from '../../shared/css-vars.js';
import { seatCharacter } from '../moods.js';
import { countView } from '../../pieces/count.js';
import { chanceView, flagView, waysView } from '../holdings.js';
import { lastOneBadge } from '../track.js';
import { text } from '../../shared/text.js';
import { leftIn, usualLook, type Look } from './look.js';

const label = ({ messages, formats }: Language, card: number): string =>
  messages.courtCards[card - 11] ?? formats.number(card);

const purseView = (board: Board, seat: number): TemplateResult =>
  html`<div class="purse" part="chips" role="img" aria-label=${board.messages.chips(board.game.seats[seat].chips)}>
    <i class="chip piece" data-place="hand-${seat}"></i>${countView(board, ({ seats }) => seats[seat].chips)}
  </div>`;

const cardView = (board: Board, seat: number, card: number): TemplateResult => {
  const { game, past, tumbling } = board;
  const isUp = game.seats[seat].numbers.includes(card);
  const justTurned = !tumbling && isUp !== past.before.seats[seat].numbers.includes(card);
  return html`<div
    class="card ${isUp ? '' : 'down'}"
    part="card ${justTurned ? 'lit' : ''}"
    data-place="card-${seat}-${card}"
  >
    ${text(label(board, card))}
  </div>`;
};

const cardsLane = (board: Board, seat: number): TemplateResult => {
  const { game, messages, formats } = board;
  const { numbers, left } = game.seats[seat];
  const row = cardsOf(game);
  const shown = formats.list(numbers.map((card) => label(board, card))) || formats.number(0);
  return html`<div class="holding" role="img" aria-label=${messages.shows(shown)}>
    <div class="cards piece">
      ${row.map((card) => cardView(board, seat, card))}<i class="row-done" ${cssVars({ left: left / row.length })}></i>
    </div>
    ${flagView()}${countView(board, ({ seats }) => seats[seat].left)}
  </div>`;
};

export const cardAndDiceLook: Look = {
  ...usualLook,
  label,
  hand: (board, seat) => [
    html`<div class="portrait">${seatCharacter(board, seat)}</div>`,
    chanceView(board, seat),
    board.game.seats[seat].left === 1 ? lastOneBadge(board, seat) : waysView(board, seat),
    purseView(board, seat),
  ],
  lane: cardsLane,
  standing: leftIn('cards'),
  goal: () => 'coverAll',
  usualUnless: ['keep-seven', 'seven-turns-back'],
  terms: () => ['pot', 'neighbor', 'ways'],
};
