import { html, nothing, type TemplateResult } from 'lit';
import { nameOf } from '../names.js';
import { pips } from '../pieces/die.js';
import { hitChance, holding, tiles } from '../pieces/holdings.js';
import type { Board } from '../board.js';
import { text } from '../text.js';
import { hasBlanks, usualLook, type Look } from './look.js';

/** It covers the whole seat, so that a small child cannot miss it, and stays there, so that focus is kept. */
const claimButton = (board: Board, seat: number): TemplateResult => {
  const { game, messages, claim } = board;
  return html`<button
    class="claim"
    part="claim"
    aria-label="${messages.claim}: ${nameOf(board, seat)}"
    aria-disabled=${!game.seats[seat].unclaimed}
    @click=${() => claim(seat)}
  >
    ${text(messages.claim)}
  </button>`;
};

export const countersLook: Look = {
  ...usualLook,
  holdings(board, seat) {
    const { game, messages } = board;
    const { chips, potted } = game.seats[seat];
    return html`<div class="row">${tiles(board, seat, pips)}${hitChance(board, seat)}</div>
      <div class="row">
        ${holding(board, seat, 'hand', chips, `${messages.inHand}: ${messages.counters(chips)}`)}
        ${holding(board, seat, 'own-pot', potted, `${messages.terms.ownPot[0]}: ${messages.counters(potted)}`)}
      </div>
      ${game.house.claim && seat < game.setup.humans ? claimButton(board, seat) : nothing}`;
  },
  middle: ({ house }) => (house['pass-the-pot'] ? 'centre' : undefined),
  goal: ({ house }) => (house.reverse ? 'emptyPot' : 'potAll'),
  pieces: 'counters',
  usualUnless: ['reverse'],
  terms: (game) => {
    const passes = game.house['pass-the-pot'];
    return ['ownPot', hasBlanks(game) && 'blank', passes && 'double', passes && 'ante'];
  },
};
