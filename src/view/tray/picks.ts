import { html, nothing, type TemplateResult } from 'lit';
import { openPicks } from '../../engine/picks.js';
import { VARIANTS } from '../../engine/variants/index.js';
import { isDue, type TableProps } from '../table/props.js';
import { text } from '../shared/text.js';
import { labelOf } from '../../text/names.js';
import { tryMove } from '../shared/presses.js';

/** The numbers to pick from. In a draft, one that is taken leaves a gap, so that nothing moves under a finger. */
export const picksView = (table: TableProps): TemplateResult => {
  const { game, match, messages, moves } = table;
  const canPick = isDue(table, 'pick');
  const { numbers, ways, adds } = VARIANTS[game.variant];
  const open = openPicks(game);

  const pickView = (number: number): TemplateResult => {
    const label = labelOf(table, number);
    // Faces are all alike, so only totals show their ways.
    const face = html`${text(label, 'number')} ${adds ? text(messages.ways(ways(number))) : nothing}`;
    if (!open.includes(number)) return html`<div class="pick taken" aria-hidden="true">${face}</div>`;
    if (match.isFigure) return html`<div class="pick">${face}</div>`;
    return html`<button
      class="pick"
      part="pick"
      aria-label="${label}: ${messages.ways(ways(number))}"
      aria-disabled=${!canPick}
      @click=${() => canPick && tryMove(moves.pickOrClaim({ type: 'pick', number }))}
    >
      ${face}
    </button>`;
  };

  return html`<div class="picks piece" data-seat=${game.turn}>
    ${(game.phase === 'draft' ? numbers : open).map(pickView)}
  </div>`;
};
