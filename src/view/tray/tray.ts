import { html, nothing, type TemplateResult } from 'lit';
import { isPickDue } from '../../engine/picks.js';
import { piecesIn } from '../../engine/setup.js';
import type { Board } from '../table/board.js';
import { diceView } from './dice.js';
import { picksView } from './picks.js';
import { countView, storyOf } from '../pieces/count.js';
import { jarView } from '../pieces/jar.js';
import { recallView } from '../result/result.js';
import { text } from '../shared/text.js';
import { LOOKS } from '../lane/variants/index.js';

/** A jar drawn for fewer would show giant counters. */
const FEWEST_PLACES = 6;

const potView = (board: Board): TemplateResult | typeof nothing => {
  const { game, messages } = board;
  const look = LOOKS[game.variant];
  const middle = look.middle(game);
  if (!middle) return nothing;
  const capacity = middle === 'centre' ? Math.max(game.setup.ante, FEWEST_PLACES) : piecesIn(game.setup);
  return html`<div
    class="pot"
    part="pot"
    role="img"
    aria-label="${messages[middle]}: ${messages[look.pieces](game.pot)}"
  >
    <div class="stand" data-place="pot">
      ${jarView(
        storyOf(board, ({ pot }) => pot),
        capacity,
      )}
    </div>
    <div class="badge piece">${text(messages[middle])}${countView(board, ({ pot }) => pot)}</div>
  </div>`;
};

/** Where the dice fall and the pot stands; or the numbers to pick from. */
export const trayView = (board: Board): TemplateResult => {
  if (isPickDue(board.game)) return html`<div class="tray">${picksView(board)}</div>`;
  // Once the pot has gone to the winner, its place is free.
  const recall = recallView(board);
  return html`<div class="tray">${diceView(board)}${recall === nothing ? potView(board) : recall}</div>`;
};
