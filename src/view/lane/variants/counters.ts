import { html, type TemplateResult } from 'lit';
import type { GameState } from '../../../engine/types.js';
import { hasBlanks } from '../../../engine/variants/readings.js';
import type { Board } from '../../table/board.js';
import { titleOf } from '../../../text/messages/labels.js';
import { countView, storyOf } from '../../pieces/count.js';
import { chanceView, tilesView } from '../holdings.js';
import { icon } from '../../shared/icon.js';
import { jarView } from '../../pieces/jar.js';
import { pips } from '../../pieces/pips.js';
import { lastOneBadge, trackView } from '../track.js';
import { text } from '../../shared/text.js';
import { claimView, missView } from './claim.js';
import { leftIn, usualLook, type Look } from './look.js';

/** The two places where a seat keeps counters. */
const HAND = { place: 'hand', field: 'chips', icon: 'hand', name: ({ messages }: Board) => messages.inHand } as const;
const OWN_POT = {
  place: 'own-pot',
  field: 'potted',
  icon: 'pot',
  name: ({ messages }: Board) => titleOf(messages.terms.ownPot),
} as const;

type Store = typeof HAND | typeof OWN_POT;

/** Counters go from the first to the second. */
const storesOf = ({ house }: GameState): [Store, Store] => (house.reverse ? [OWN_POT, HAND] : [HAND, OWN_POT]);

const holding = (board: Board, seat: number, store: Store, className: string, picture: unknown): TemplateResult =>
  html`<div
    class="holding ${className}"
    part="chips"
    role="img"
    aria-label="${store.name(board)}: ${board.messages.counters(board.game.seats[seat][store.field])}"
  >
    ${picture}${countView(board, ({ seats }) => seats[seat][store.field])}
  </div>`;

const countersLane = (board: Board, seat: number): unknown[] => {
  const { game } = board;
  const [from, to] = storesOf(game);
  const goal =
    to === OWN_POT
      ? jarView(
          storyOf(board, ({ seats }) => seats[seat].potted),
          game.setup.chips[seat],
        )
      : icon(to.icon);
  return [
    holding(board, seat, from, '', [trackView(board, seat, `${from.place}-${seat}`), icon(from.icon)]),
    holding(board, seat, to, 'goal', html`<div class="stand" data-place="${to.place}-${seat}">${goal}</div>`),
    lastOneBadge(board, seat),
  ];
};

export const countersLook: Look = {
  ...usualLook,
  hand: (board, seat) => [
    missView(board, seat),
    chanceView(board, seat),
    claimView(board, seat),
    tilesView(board, seat, pips),
  ],
  lane: countersLane,
  legend: (board) =>
    storesOf(board.game).map(
      (store) => html`<span class="badge" aria-hidden="true">${icon(store.icon)}${text(store.name(board))}</span>`,
    ),
  standing(telling) {
    const { game, messages, formats } = telling;
    if (game.house.reverse) return leftIn('counters')(telling);
    const of = (seat: number): string =>
      messages.outOf(formats.number(game.seats[seat].potted), messages.counters(game.setup.chips[seat]));
    return { heading: titleOf(messages.terms.ownPot), of };
  },
  middle: ({ house }) => (house['pass-the-pot'] ? 'centre' : undefined),
  goal({ house }) {
    if (house.reverse) return 'emptyPot';
    return house['pass-the-pot'] ? 'fillPot' : 'potAll';
  },
  pieces: 'counters',
  usualUnless: ['reverse', 'pass-the-pot'],
  terms(game) {
    const passes = game.house['pass-the-pot'];
    return ['ownPot', hasBlanks(game) && 'blank', passes && 'double', passes && 'ante'];
  },
};
