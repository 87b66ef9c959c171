import { html, nothing, type TemplateResult } from 'lit';
import type { Board } from './board.js';
import { resultView } from '../result/result.js';
import { seatView } from '../lane/seat.js';
import { text } from '../shared/text.js';
import { trayView } from '../tray/tray.js';
import { LOOKS } from '../lane/variants/index.js';

const legendView = (board: Board): TemplateResult | typeof nothing => {
  const { game, messages, formats } = board;
  const { rounds } = game.setup;
  const labels = LOOKS[game.variant].legend?.(board);
  if (rounds === 1 && !labels) return nothing;
  const round = messages.round(formats.number(game.round), formats.number(rounds));
  return html`<div class="legend piece">${rounds > 1 ? text(round, 'badge round') : nothing}${labels}</div>`;
};

export const feltView = (board: Board): TemplateResult => {
  const { seats, variant, phase } = board.game;
  return html`<div class="felt" part="felt" data-seats=${seats.length} data-game=${variant} data-phase=${phase}>
    <div class="race">
      <div class="lanes">${legendView(board)}${seats.map((_, seat) => seatView(board, seat))}</div>
      ${resultView(board)}
    </div>
    ${trayView(board)}
    <div class="flights piece" aria-hidden="true"></div>
  </div>`;
};
