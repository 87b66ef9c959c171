import { TOTALS } from '../dice.js';
import { seatRef, type Sink } from '../events.js';
import { ascending } from '../lists.js';
import { advance, payPot, seatAfter } from '../seats.js';
import { checkAgrees, checkAmong, checkLeftIs, refuseField } from '../state/fields.js';
import type { GameState } from '../types.js';
import { addedDice } from './readings.js';
import { FINISH_ROUND } from './shared-rules.js';
import type { Variant } from './variant.js';

const rules = {
  'keep-seven': { codeBit: 2 },
  'seven-turns-back': { codeBit: 8, excludes: ['keep-seven', 'finish-round'], givesChoice: true },
  'roll-again': { codeBit: 9, excludes: ['finish-round'] },
  'helped-rolls': { codeBit: 10, excludes: ['finish-round'] },
  'finish-round': FINISH_ROUND,
};

const WITHOUT_SEVEN = TOTALS.filter((total) => total !== 7);

const rowOf = (keepsSeven: boolean): readonly number[] => (keepsSeven ? TOTALS : WITHOUT_SEVEN);

/** Every card that a seat has, face up or down. */
export const cardsOf = (game: GameState): readonly number[] => rowOf(game.house['keep-seven']);

const rollersCardsDown = (game: GameState): number[] =>
  cardsOf(game).filter((card) => !game.seats[game.roller].numbers.includes(card));

/** Whether a seat that turns a card down throws next. */
export const coverWinsDice = ({ house }: GameState, helped: boolean): boolean =>
  helped ? house['helped-rolls'] : house['roll-again'];

/** The first seat, from `roller` on, that still shows the card; -1 if none does. */
const holderOf = (game: GameState, number: number, roller: number): number => {
  for (let step = 0; step < game.seats.length; step++) {
    const seat = seatAfter(game, roller, step);
    if (game.seats[seat].numbers.includes(number)) return seat;
  }
  return -1;
};

/** Gives the seat, if it thereby wins the dice. */
const cover = (game: GameState, number: number, sink: Sink): number | undefined => {
  const seat = holderOf(game, number, game.roller);
  if (seat < 0) return undefined;
  const place = game.seats[seat];
  const helped = seat !== game.roller;
  place.numbers = place.numbers.filter((card) => card !== number);
  advance(game, seat, 1);
  sink?.({ type: 'cover', ...seatRef(game, seat), number, helped, left: place.left });
  return coverWinsDice(game, helped) ? seat : undefined;
};

const uncover = (game: GameState, number: number, sink: Sink): void => {
  const place = game.seats[game.roller];
  place.numbers = ascending([...place.numbers, number]);
  place.left++;
  sink?.({ type: 'uncover', ...seatRef(game, game.roller), number, left: place.left });
};

const penaliseSeven = (game: GameState, sink: Sink): void => {
  const down = game.house['seven-turns-back'] ? rollersCardsDown(game) : [];
  if (down.length > 1) game.phase = 'choosing';
  else if (down.length) uncover(game, down[0], sink);
  else if (game.seats[game.roller].left) payPot(game, game.roller, 1, 'seven', sink);
};

/** A total turns down the roller's card, or else helps a neighbor. */
export const cardAndDice: Variant<keyof typeof rules> = {
  ...addedDice,
  defaultChips: 10,
  rules,
  hasPrize: true,
  row: (houseRules) => rowOf(houseRules.includes('keep-seven')),
  choice: { options: rollersCardsDown, make: uncover },

  hits: (game, roll, seat) =>
    game.seats.filter((_, roller) => holderOf(game, roll.total, roller) === seat).length / game.seats.length,

  prepare(game) {
    for (const seat of game.seats) {
      if (!seat.numbers.length) seat.numbers = cardsOf(game);
      seat.left = seat.numbers.length;
    }
  },

  applyThrow(game, roll, sink) {
    if (roll.total !== 7 || game.house['keep-seven']) return cover(game, roll.total, sink);
    return penaliseSeven(game, sink);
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
    const counts = hands.map(({ length }) => length);
    checkLeftIs(game.seats, 'numbers', counts);
    if (game.phase !== 'choosing') return;
    checkAgrees('turn', game.turn, game.roller, 'the roller, who is choosing');
    if (!game.house['seven-turns-back'] || rollersCardsDown(game).length < 2) {
      refuseField('phase', 'playing unless the roller has a choice of cards to turn back', game.phase);
    }
  },
};
