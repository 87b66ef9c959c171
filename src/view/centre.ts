import { html, nothing, type TemplateResult } from 'lit';
import { isPickDue } from '../engine/picks.js';
import { VARIANTS } from '../engine/variants/index.js';
import { picksView } from './picks.js';
import { highlighted } from './highlights.js';
import { pips } from './pieces/die.js';
import { potStack } from './pieces/stack.js';
import type { Board } from './board.js';
import { text } from './text.js';
import { LOOKS } from './variants/index.js';

/** The faces of dice that have no result to show: at rest before the first throw, or in the air. */
const IDLE_FACES = [5, 2, 4];

const diceView = (board: Board): TemplateResult => {
  const { game, past, tumbling, messages, formats } = board;
  const { diceCount } = VARIANTS[game.variant];
  const lit = highlighted(board);
  const landed = tumbling ? undefined : past.lastThrow;
  const total = landed && lit.length < diceCount && formats.number(landed.total);
  const isBlank = (face: number): boolean => lit.includes(face) && !total && game.owners[face] < 0;
  const faces = landed?.dice ?? IDLE_FACES.slice(0, diceCount);
  const told = faces.map((face) => formats.number(face) + (isBlank(face) ? ` (${messages.terms.blank[0]})` : ''));

  return html`<div
    class="dice piece ${tumbling ? 'tumbling' : ''}"
    part="dice"
    dir="ltr"
    role="img"
    aria-hidden=${!landed}
    aria-label=${total ? `${told.join(' + ')} = ${total}` : formats.list(told)}
  >
    ${faces.map((face) => html`<div class="die ${isBlank(face) ? 'blank' : ''}" part="die">${pips(face)}</div>`)}
    ${total ? text(total, 'total') : ''}
  </div>`;
};

const potView = ({ game, messages, formats }: Board): TemplateResult | typeof nothing => {
  const look = LOOKS[game.variant];
  const middle = look.middle(game);
  if (!middle) return nothing;
  return html`<div
    class="pot piece"
    part="pot"
    data-place="pot"
    role="img"
    aria-label="${messages[middle]}: ${messages[look.pieces](game.pot)}"
  >
    ${potStack(game.pot)}
    <div class="badge">${text(messages[middle])}${text(formats.number(game.pot), 'count')}</div>
  </div>`;
};

export const centreView = (board: Board): TemplateResult =>
  html`<div class="centre">${isPickDue(board.game) ? picksView(board) : [diceView(board), potView(board)]}</div>`;
