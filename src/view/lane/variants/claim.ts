import { html, nothing, type TemplateResult } from 'lit';
import { claimersAt } from '../../../engine/seats.js';
import type { Board } from '../../table/board.js';
import { cssVars } from '../../shared/css-vars.js';
import { nameOf } from '../../../text/names.js';
import { icon } from '../../shared/icon.js';
import { text } from '../../shared/text.js';

export const missView = ({ past, tumbling, messages }: Board, seat: number): TemplateResult | typeof nothing => {
  const missed = !tumbling && past.latest.events.some((event) => event.type === 'miss' && event.seat === seat);
  return missed ? html`<span class="badge miss piece">${icon('close')}${text(messages.missedIt)}</span>` : nothing;
};

/** The whole seat takes the tap, so that a small child cannot miss it. The button stays, so that focus is kept. */
export const claimView = (board: Board, seat: number): TemplateResult | typeof nothing => {
  const { game, claimSeconds, messages, claim } = board;
  if (seat >= claimersAt(game) || game.phase === 'draft' || board.isFigure) return nothing;
  const isDue = game.seats[seat].unclaimed > 0;
  return html`<button
    class="claim"
    part="claim"
    aria-label="${messages.claim}: ${nameOf(board, seat)}"
    aria-disabled=${!isDue}
    @click=${() => claim(seat)}
  >
    ${text(messages.claim)}
    ${isDue && claimSeconds ? html`<i class="time-left piece" ${cssVars({ seconds: claimSeconds })}></i>` : nothing}
  </button>`;
};
