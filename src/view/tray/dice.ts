import { html, type TemplateResult } from 'lit';
import { FACES, type Throw } from '../../engine/dice.js';
import { times } from '../../engine/lists.js';
import { VARIANTS } from '../../engine/variants/index.js';
import type { Board } from '../table/board.js';
import { titleOf } from '../../text/messages/labels.js';
import { pips } from '../pieces/pips.js';
import { text } from '../shared/text.js';

/** None while the next is in the air, or being entered. */
const throwOnShow = ({ past, tumbling, entered }: Board): Throw | undefined =>
  tumbling || entered.length ? undefined : past.lastThrow;

export const numbersThrown = (board: Board): readonly number[] => {
  const roll = throwOnShow(board);
  return roll ? VARIANTS[board.game.variant].read(roll) : [];
};

/** In the air it is a whole cube, which shows every face and so gives nothing away. */
const cubeView = (): TemplateResult =>
  html`<div class="cube">${FACES.map((face) => html`<div class="side">${pips(face)}</div>`)}</div>`;

export const diceView = (board: Board): TemplateResult => {
  const { game, tumbling, entered, messages, formats } = board;
  const { diceCount, adds } = VARIANTS[game.variant];
  const roll = throwOnShow(board);
  const faces = roll?.dice ?? entered;
  const isBlank = (face: number): boolean => !!roll && !adds && game.owners[face] < 0;
  const told = faces.map((face) => formats.number(face) + (isBlank(face) ? ` (${titleOf(messages.terms.blank)})` : ''));
  const total = roll && adds ? formats.number(roll.total) : '';

  const die = (index: number): TemplateResult =>
    html`<div class="die ${isBlank(faces[index]) ? 'blank' : ''}" part="die">
      ${tumbling ? cubeView() : pips(faces[index])}
    </div>`;

  // The main button does the same for a keyboard or a screen reader.
  return html`<div
    class="dice piece ${tumbling ? 'tumbling' : ''} ${board.roll ? 'ready' : ''}"
    part="dice"
    dir="ltr"
    role="img"
    aria-hidden=${!faces.length}
    aria-label=${total ? `${told.join(' + ')} = ${total}` : formats.list(told)}
    @click=${board.roll}
  >
    <div class="throw" data-dice=${diceCount}>${times(diceCount, die)}</div>
    ${adds ? text(total, 'total') : ''}
  </div>`;
};
