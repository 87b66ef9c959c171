import { html, type TemplateResult } from 'lit';
import { VARIANTS } from '../engine/variants/index.js';
import type { Board } from './board.js';
import { text } from './text.js';

/** The numbers to pick from. One that is taken leaves a gap, so that nothing moves under a finger. */
export const draftView = ({ game, canPick, messages, formats, pick }: Board): TemplateResult => {
  const { numbers, ways } = VARIANTS[game.variant];
  return html`<div class="draft">
    ${numbers.map((number) => {
      if (game.owners[number] >= 0) return html`<div class="tile taken"></div>`;
      return html`<button
        class="tile"
        part="pick"
        aria-label="${formats.number(number)}: ${messages.ways(ways(number))}"
        aria-disabled=${!canPick}
        @click=${() => canPick && pick(number)}
      >
        ${text(formats.number(number), 'count')} ${text(messages.ways(ways(number)))}
      </button>`;
    })}
  </div>`;
};
