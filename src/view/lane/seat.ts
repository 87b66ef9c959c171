import { html, nothing, type TemplateResult } from 'lit';
import type { Board } from '../table/board.js';
import { nameOf, whoIs, withShortNames } from '../../text/names.js';
import { icon } from '../shared/icon.js';
import { nameView, text } from '../shared/text.js';
import { LOOKS } from './variants/index.js';

const scoreView = ({ game, messages, formats }: Board, seat: number): TemplateResult | typeof nothing =>
  game.setup.rounds > 1
    ? html`<span class="score"
        >${icon('star')}${text(`${messages.score} `, 'unseen')}${text(formats.number(game.scores[seat]))}</span
      >`
    : nothing;

const turnView = (board: Board, seat: number): TemplateResult =>
  html`<span id="turn" class="turn" .textContent=${board.messages.turnOf(whoIs(withShortNames(board), seat))}></span>`;

/** One lane of the race: who it is and what they own, above how far they have to go. */
export const seatView = (board: Board, seat: number): TemplateResult => {
  const { game, messages } = board;
  const look = LOOKS[game.variant];
  const sitter = seat < game.setup.humans ? 'person' : 'computer';
  const hasTurn = game.phase !== 'over' && game.turn === seat && !board.offering;

  return html`<div
    class="seat card-like"
    part="seat ${hasTurn ? 'current' : ''}"
    data-seat=${seat}
    data-place="seat-${seat}"
    role="group"
    aria-label=${nameOf(board, seat)}
    aria-current=${hasTurn}
  >
    <div class="head">
      <div class="sitter">
        <span class="kind" role="img" aria-label=${messages[sitter]}>${icon(sitter)}</span>
        ${nameView(board.seats[seat].name)} ${scoreView(board, seat)} ${hasTurn ? turnView(board, seat) : nothing}
      </div>
      ${look.hand(board, seat)}
    </div>
    <div class="lane">${look.lane(board, seat)}</div>
  </div>`;
};
