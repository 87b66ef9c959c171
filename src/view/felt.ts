import { html, type TemplateResult } from 'lit';
import { centreView } from './centre.js';
import { resultView } from './result.js';
import type { Board } from './board.js';
import { seatView } from './seat.js';
import { text } from './text.js';

export const feltView = (board: Board): TemplateResult => {
  const { seats, phase, round, setup } = board.game;
  const { messages, formats } = board;
  return html`<div class="felt" data-seats=${seats.length}>
    <div class="cloth piece" part="felt"></div>
    ${setup.rounds > 1 && phase === 'playing' ? text(messages.round(formats.number(round), formats.number(setup.rounds)), 'badge round') : ''}
    ${seats.map((_, seat) => seatView(board, seat))} ${centreView(board)} ${resultView(board)}
    <div class="flights piece" aria-hidden="true"></div>
  </div>`;
};
