import { html, nothing, type TemplateResult } from 'lit';
import { sum } from '../../engine/lists.js';
import { VARIANTS } from '../../engine/variants/index.js';
import { nameOf, type Telling } from '../names.js';
import { cell, headCell, paragraph } from '../text.js';

const OWNER_COLUMN = 3;

/** Each number's chance and owner, and how often it came up against how often it should. */
export const diceTable = (telling: Telling, seen: readonly number[]): TemplateResult => {
  const { game, messages, formats } = telling;
  const { numbers, ways, dealer } = VARIANTS[game.variant];
  const chance = (number: number): number => ways(number) / sum(numbers.map(ways));
  const expected = (number: number): number => chance(number) * sum(seen);
  const owner = (seat: number): string => (seat < 0 ? '–' : nameOf(telling, seat));

  return html`<div>
    ${paragraph(messages.diceTable, 'strong')}
    <div class="scroller" tabindex="0" role="group" aria-label=${messages.diceTable}>
      <table class="dice-table" aria-label=${messages.diceTable}>
        <tr>
          ${messages.diceColumns.map((head, column) => (dealer || column !== OWNER_COLUMN ? headCell(head) : nothing))}
        </tr>
        ${numbers.map(
          (number) =>
            html`<tr>
              ${cell(formats.number(number))}
              ${cell(formats.number(ways(number)))}${cell(formats.percent(chance(number)))}
              ${dealer ? cell(owner(game.owners[number])) : nothing}${cell(formats.number(seen[number]))}
              ${cell(formats.number(expected(number)))}
            </tr>`,
        )}
      </table>
    </div>
    ${paragraph(messages.diceNote, 'muted')}
  </div>`;
};
