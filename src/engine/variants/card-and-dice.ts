import { TOTALS } from '../dice.js';
import { seatRef, type Sink } from '../events.js';
import { advance, payPot, seatAfter } from '../seats.js';
import { checkAmong, checkLeftIs } from '../state/fields.js';
import type { GameState } from '../types.js';
import { addedDice } from './readings.js';
import { FINISH_ROUND } from './shared-rules.js';
import type { Variant } from './variant.js';

const rules = {
  'keep-seven': { codeBit: 2 },
  'finish-round': FINISH_ROUND,
};

const WITHOUT_SEVEN = TOTALS.filter((total) => total !== 7);

/** The row that every seat starts with. */
export const cardsOf = (game: GameState): readonly number[] => (game.house['keep-seven'] ? TOTALS : WITHOUT_SEVEN);

/** The first seat, from `roller` on, that still shows the card; -1 if none does. */
const holderOf = (game: GameState, number: number, roller: number): number => {
  for (let step = 0; step < game.seats.length; step++) {
    const seat = seatAfter(game, roller, step);
    if (game.seats[seat].numbers.includes(number)) return seat;
  }
  return -1;
};

const cover = (game: GameState, number: number, sink: Sink): void => {
  const seat = holderOf(game, number, game.roller);
  if (seat < 0) return;
  const place = game.seats[seat];
  place.numbers = place.numbers.filter((card) => card !== number);
  advance(game, seat, 1);
  sink?.({ type: 'cover', ...seatRef(game, seat), number, helped: seat !== game.roller, left: place.left });
};

/** A total turns down the roller's card, or else helps a neighbor. */
export const cardAndDice: Variant<keyof typeof rules> = {
  ...addedDice,
  defaultChips: 10,
  rules,
  hasPrize: true,

  hits: (game, roll, seat) =>
    game.seats.filter((_, roller) => holderOf(game, roll.total, roller) === seat).length / game.seats.length,

  prepare(game) {
    for (const seat of game.seats) {
      seat.numbers = cardsOf(game);
      seat.left = seat.numbers.length;
    }
  },

  applyThrow(game, roll, sink) {
    if (roll.total !== 7 || game.house['keep-seven']) cover(game, roll.total, sink);
    else if (game.seats[game.roller].left) payPot(game, game.roller, 1, 'seven', sink);
  },

  conclude(game, sink) {
    for (let step = 0; step < game.seats.length; step++) {
      const seat = seatAfter(game, game.roller, step);
      payPot(game, seat, game.seats[seat].left, 'settle', sink);
    }
  },

  checkHoldings(game) {
    const hands = game.seats.map(({ numbers }) => numbers);
    hands.forEach((cards, seat) => checkAmong(`seats[${seat}].numbers`, cards, cardsOf(game)));
    checkLeftIs(
      game.seats,
      'numbers',
      hands.map(({ length }) => length),
    );
  },
};
