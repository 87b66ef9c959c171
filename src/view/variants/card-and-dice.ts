import { html } from 'lit';
import { cardsOf } from '../../engine/variants/card-and-dice.js';
import { chipsInHand, hitChance } from '../pieces/holdings.js';
import type { Telling } from '../names.js';
import { text } from '../text.js';
import { usualLook, type Look } from './look.js';

const label = ({ messages, formats }: Telling, card: number): string =>
  messages.courtCards[card - 11] ?? formats.number(card);

export const cardAndDiceLook: Look = {
  ...usualLook,
  label,
  aside: chipsInHand,
  holdings(board, seat) {
    const { game, messages, formats } = board;
    const { numbers } = game.seats[seat];
    const justCovered = (card: number): boolean =>
      !board.tumbling &&
      board.past.latest.events.some((event) => event.type === 'cover' && event.seat === seat && event.number === card);
    return html`<div class="row card-row">
      <div
        class="cards piece"
        role="img"
        aria-label=${messages.shows(formats.list(numbers.map((card) => label(board, card))) || formats.number(0))}
      >
        ${cardsOf(game).map(
          (card) =>
            html`<div
              class="card ${numbers.includes(card) ? '' : 'down'}"
              part="card ${justCovered(card) ? 'lit' : ''}"
              data-place="card-${seat}-${card}"
            >
              ${text(label(board, card))}
            </div>`,
        )}
      </div>
      ${hitChance(board, seat)}
    </div>`;
  },
  goal: () => 'coverAll',
  usualUnless: ['keep-seven', 'seven-turns-back'],
  terms: () => ['pot', 'neighbor', 'ways'],
};
