import { totalsDealer } from '../deals/totals.js';
import type { Throw } from '../dice.js';
import type { Sink } from '../events.js';
import { exactTotals } from '../odds/exact-totals.js';
import { advance, payPot, reportPay } from '../seats.js';
import type { GameState } from '../types.js';
import { addedDice, checkChipsLeft } from './readings.js';
import { FINISH_ROUND } from './shared-rules.js';
import type { Variant } from './variant.js';

const rules = {
  'doubles-pay-double': { codeBit: 0, keepsOddsExact: true },
  'pay-roller': { codeBit: 1, excludes: ['finish-round'] },
  'finish-round': FINISH_ROUND,
};

const price = (game: GameState, roll: Throw): number => (game.house['doubles-pay-double'] && roll.double ? 2 : 1);

const payRoller = (game: GameState, owner: number, owed: number, sink: Sink): void => {
  if (owner === game.roller) return;
  const roller = game.seats[game.roller];
  const amount = Math.min(owed, game.seats[owner].chips);
  game.seats[owner].chips -= amount;
  advance(game, owner, amount);
  roller.chips += amount;
  roller.left += amount;
  reportPay(game, owner, amount, 'roller', 'number', sink);
};

/** Every total has one owner, who pays when it is thrown. */
export const twoDice: Variant<keyof typeof rules> = {
  ...addedDice,
  defaultChips: 10,
  rules,
  hasPrize: true,
  dealer: totalsDealer,

  hits: (game, roll, seat) => (game.owners[roll.total] === seat ? price(game, roll) : 0),

  applyThrow(game, roll, sink) {
    const owner = game.owners[roll.total];
    if (game.house['pay-roller']) payRoller(game, owner, price(game, roll), sink);
    else payPot(game, owner, price(game, roll), 'number', sink);
  },

  conclude(game) {
    if (!game.house['pay-roller']) return;
    const { seats } = game;
    game.loser = game.finished[0];
    game.winners = [...seats.keys()]
      .filter((seat) => seat !== game.loser)
      .sort((a, b) => seats[b].chips - seats[a].chips);
  },

  checkHoldings: checkChipsLeft,
  exactOdds: exactTotals,
};
