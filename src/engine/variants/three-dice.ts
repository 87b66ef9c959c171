import { exactFaces } from '../odds/exact-faces.js';
import { payPot, seatAfter, throwHasStopped } from '../seats.js';
import { checkChipsLeft, countOwnFaces, singleDice } from './readings.js';
import { FINISH_ROUND, NO_TIES } from './shared-rules.js';
import type { Variant } from './variant.js';

const rules = { 'no-ties': NO_TIES, 'finish-round': FINISH_ROUND };

/** A seat pays a chip for each of three dice that shows one of its faces. */
export const threeDice: Variant<keyof typeof rules> = {
  ...singleDice,
  diceCount: 3,
  defaultChips: 10,
  rules,
  hasPrize: true,

  applyThrow(game, roll, sink) {
    for (let step = 0; step < game.seats.length && !throwHasStopped(game); step++) {
      const seat = seatAfter(game, game.roller, step);
      payPot(game, seat, countOwnFaces(game, roll, seat), 'number', sink);
    }
  },

  checkHoldings: checkChipsLeft,
  exactOdds: exactFaces,
};
