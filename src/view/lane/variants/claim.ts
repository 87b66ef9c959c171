import { html, nothing, type TemplateResult } from 'lit';
import { claimersAt } from '../../../engine/seats.js';
import type { TableProps } from '../../table/props.js';
import { cssVars } from '../../shared/css-vars.js';
import { nameOf } from '../../../text/names.js';
import { icon } from '../../shared/icon.js';
import { tryMove } from '../../shared/presses.js';
import { text } from '../../shared/text.js';

export const missView = (
  { history, tumbling, messages }: TableProps,
  seat: number,
): TemplateResult | typeof nothing => {
  const missed = !tumbling && history.latest.events.some((event) => event.type === 'miss' && event.seat === seat);
  return missed ? html`<span class="badge miss piece">${icon('close')}${text(messages.missedIt)}</span>` : nothing;
};

/** The whole seat takes the tap, so that a small child cannot miss it. The button stays, so that focus is kept. */
export const claimView = (table: TableProps, seat: number): TemplateResult | typeof nothing => {
  const { game, match, claimTime, messages, moves } = table;
  if (seat >= claimersAt(game) || game.phase === 'draft' || game.phase === 'over' || match.isFigure) return nothing;
  const isDue = game.seats[seat].unclaimed > 0 && table.stage.name !== 'offering';
  return html`<button
    class="claim"
    part="claim"
    aria-label="${messages.claim}: ${nameOf(table, seat)}"
    aria-disabled=${!isDue}
    tabindex=${isDue ? 0 : -1}
    @click=${() => tryMove(moves.pickOrClaim({ type: 'claim', seat }))}
  >
    ${text(messages.claim)}
    ${isDue && claimTime ? html`<i class="time-left piece" ${cssVars({ seconds: claimTime / 1000 })}></i>` : nothing}
  </button>`;
};
