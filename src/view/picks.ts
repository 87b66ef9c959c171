import { html, type TemplateResult } from 'lit';
import { openPicks } from '../engine/picks.js';
import { VARIANTS } from '../engine/variants/index.js';
import type { Board } from './board.js';
import { text } from './text.js';
import { LOOKS } from './variants/index.js';

/** The numbers to pick from. In a draft, one that is taken leaves a gap, so that nothing moves under a finger. */
export const picksView = (board: Board): TemplateResult => {
  const { game, canPick, messages, pick } = board;
  const { numbers, ways } = VARIANTS[game.variant];
  const open = openPicks(game);
  return html`<div class="draft">
    ${(game.phase === 'draft' ? numbers : open).map((number) => {
      if (!open.includes(number)) return html`<div class="tile taken"></div>`;
      const label = LOOKS[game.variant].label(board, number);
      return html`<button
        class="tile"
        part="pick"
        aria-label="${label}: ${messages.ways(ways(number))}"
        aria-disabled=${!canPick}
        @click=${() => canPick && pick(number)}
      >
        ${text(label, 'count')} ${text(messages.ways(ways(number)))}
      </button>`;
    })}
  </div>`;
};
