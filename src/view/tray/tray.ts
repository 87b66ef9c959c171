import { html, nothing, type TemplateResult } from 'lit';
import { piecesIn } from '../../engine/setup.js';
import type { TableProps } from '../table/props.js';
import { diceView } from './dice.js';
import { picksView } from './picks.js';
import { rollOffView } from './roll-off.js';
import { countView, valuesOverTime } from '../pieces/count.js';
import { jarView } from '../pieces/jar.js';
import { recallView } from '../result/result.js';
import { text } from '../shared/text.js';
import { VARIANT_TEXT } from '../../text/variants.js';

/** A jar drawn for fewer would show giant counters. */
const FEWEST_PLACES = 6;

const potView = (table: TableProps): TemplateResult | typeof nothing => {
  const { game, messages } = table;
  const words = VARIANT_TEXT[game.variant];
  const middle = words.middle(game);
  if (!middle) return nothing;
  const capacity = middle === 'centre' ? Math.max(game.setup.ante, FEWEST_PLACES) : piecesIn(game.setup);
  return html`<div
    class="pot"
    part="pot"
    role="img"
    aria-label="${messages[middle]}: ${messages[words.pieces](game.pot)}"
  >
    <div class="stand" data-place="pot">
      ${jarView(
        valuesOverTime(table, ({ pot }) => pot),
        capacity,
      )}
    </div>
    <div class="badge piece">${text(messages[middle])}${countView(table, ({ pot }) => pot)}</div>
  </div>`;
};

const besideDiceView = (table: TableProps): TemplateResult | typeof nothing => {
  if (table.game.phase === 'choosing') return picksView(table);
  // Once the pot has gone to the winner, its place is free.
  const recall = recallView(table);
  return recall === nothing ? potView(table) : recall;
};

const contentView = (table: TableProps): unknown => {
  if (table.stage.name === 'rollingOff') return rollOffView(table);
  return table.game.phase === 'draft' ? picksView(table) : html`${diceView(table)}${besideDiceView(table)}`;
};

/** Where the dice fall and the pot stands; or the numbers to pick from. */
export const trayView = (table: TableProps): TemplateResult => {
  const hasLogo = table.frame.slots.includes('logo');
  return html`<div class="tray ${hasLogo ? 'with-logo' : ''}">
    ${contentView(table)}${hasLogo ? html`<slot name="logo" class="logo"></slot>` : nothing}
  </div>`;
};
