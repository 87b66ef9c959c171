import { html, nothing, type TemplateResult } from 'lit';
import { nameOf } from './names.js';
import { icon } from './pieces/icon.js';
import type { Board } from './board.js';
import { text } from './text.js';
import { LOOKS } from './variants/index.js';

export const seatView = (board: Board, seat: number): TemplateResult => {
  const { game, messages } = board;
  const look = LOOKS[game.variant];
  const name = nameOf(board, seat);
  const sitter = seat < game.setup.humans ? 'person' : 'computer';
  const underWay = game.phase !== 'over';
  const hasTurn = underWay && game.turn === seat;

  return html`<div
    class="seat"
    part="seat ${hasTurn ? 'current' : ''}"
    data-seat=${seat}
    data-place="seat-${seat}"
    role="group"
    aria-label=${name}
    aria-current=${hasTurn}
  >
    <div class="sitter">
      <div class="avatar piece" role="img" aria-label=${messages[sitter]}>${icon(sitter)}</div>
      ${text(name, 'name clipped')}${look.aside?.(board, seat)}
    </div>
    ${look.holdings(board, seat)}
    <div class="badges piece">
      ${underWay && game.seats[seat].left === 1 ? text(messages.lastOne, 'badge last') : nothing}
      ${game.setup.rounds > 1 ? text(`${messages.score} ${board.formats.number(game.scores[seat])}`, 'badge') : nothing}
    </div>
  </div>`;
};
