import { seatRef, type Sink } from '../events.js';
import { exactFaces } from '../odds/exact-faces.js';
import { advance, hasEnded, payPot, reportPay, seatAfter, throwHasStopped } from '../seats.js';
import { checkAgrees, checkLeftIs } from '../state/fields.js';
import type { GameState } from '../types.js';
import { countOwnFaces, singleDice } from './readings.js';
import { FINISH_ROUND, NO_TIES } from './shared-rules.js';
import type { Variant } from './variant.js';

const rules = {
  reverse: { codeBit: 3, keepsOddsExact: true },
  'pass-the-pot': { codeBit: 4, excludes: ['reverse'] },
  claim: { codeBit: 5, excludes: ['finish-round'], keepsOddsExact: true },
  'no-ties': NO_TIES,
  'finish-round': FINISH_ROUND,
};

const moveCounters = (game: GameState, seat: number, sink: Sink): void => {
  const place = game.seats[seat];
  const amount = place.unclaimed;
  if (!amount) return;
  const intoPot = game.house.reverse ? -amount : amount;
  place.unclaimed = 0;
  place.chips -= intoPot;
  place.potted += intoPot;
  advance(game, seat, amount);
  reportPay(game, seat, amount, game.house.reverse ? 'hand' : 'own-pot', 'number', sink);
};

/** Moves what is due, from the roller on, except at the first `waiting` seats. */
const moveDueCounters = (game: GameState, waiting: number, sink: Sink): void => {
  for (let step = 0; step < game.seats.length; step++) {
    const seat = seatAfter(game, game.roller, step);
    if (throwHasStopped(game)) game.seats[seat].unclaimed = 0;
    else if (seat >= waiting) moveCounters(game, seat, sink);
  }
};

const reportMisses = (game: GameState, sink: Sink): void => {
  for (let step = 0; step < game.seats.length; step++) {
    const seat = seatAfter(game, game.roller, step);
    const amount = game.seats[seat].unclaimed;
    if (amount) sink?.({ type: 'miss', ...seatRef(game, seat), amount });
  }
};

const takeCentre = (game: GameState, sink: Sink): void => {
  const { roller, pot: amount } = game;
  game.pot = 0;
  game.seats[roller].potted += amount;
  advance(game, roller, amount);
  sink?.({ type: 'take', ...seatRef(game, roller), amount, left: game.seats[roller].left });
};

/** A seat moves a counter into its own pot for each of two dice that shows one of its faces. */
export const counters: Variant<keyof typeof rules> = {
  ...singleDice,
  diceCount: 2,
  defaultChips: 12,
  rules,
  hasPrize: false,

  prepare(game) {
    if (game.house['pass-the-pot']) game.pot = game.setup.ante;
    if (!game.house.reverse) return;
    for (const seat of game.seats) {
      seat.potted = seat.chips;
      seat.chips = 0;
    }
  },

  applyThrow(game, roll, sink, claimers) {
    const roller = game.seats[game.roller];
    reportMisses(game, sink);
    const takes = roll.double && game.pot > 0 && roller.left > 0;
    if (takes) takeCentre(game, sink);

    // A throw that ends the game claims for everyone, so that nobody is cheated of a shared win.
    let ends = !roller.left;
    game.seats.forEach((place, seat) => {
      place.unclaimed = Math.min(countOwnFaces(game, roll, seat), place.left);
      ends ||= seat >= claimers && place.unclaimed === place.left;
    });
    moveDueCounters(game, ends ? 0 : claimers, sink);

    if (takes && roller.left && !hasEnded(game)) payPot(game, game.roller, game.setup.ante, 'ante', sink);
  },

  claim(game, seat, sink) {
    const { unclaimed, left } = game.seats[seat];
    if (unclaimed === left) moveDueCounters(game, 0, sink);
    else moveCounters(game, seat, sink);
  },

  checkHoldings({ seats, house, pot, setup }) {
    const source = house.reverse ? 'potted' : 'chips';
    // A seat that finished by taking the centre keeps the counters in its hand.
    const toMove = seats.map((seat) => (house['pass-the-pot'] && !seat.left ? 0 : seat[source]));
    checkLeftIs(seats, source, toMove);
    if (pot) checkAgrees('pot', pot, house['pass-the-pot'] ? setup.ante : 0, 'to match the ante and the rules');
  },

  exactOdds: exactFaces,
};
