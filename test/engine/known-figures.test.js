import { before, describe, it } from 'node:test';
import { expect } from 'chai';
import { isBalanced } from '../../dist/lib/engine/deals/totals.js';
import { createGame, dealOdds, odds, simulate } from '../../dist/lib/engine/index.js';
import { forEachDeal, sum, waysOf } from '../support/games.js';

/** The figures that `simulate` estimates, from the exact odds of every four-seat deal. */
function exactFigures(deal, chips) {
  const oddsByWays = new Map();
  const byWays = {};
  let [deals, rolls, shortHand] = [0, 0, 0];
  forEachDeal(4, (hands) => {
    if (deal === 'balanced' && !isBalanced(hands)) return;
    const ways = hands.map(waysOf);
    const key = ways.join();
    if (!oddsByWays.has(key)) oddsByWays.set(key, odds(createGame({ hands, chips })));
    const result = oddsByWays.get(key);
    deals++;
    rolls += result.rolls;
    shortHand += result.win[3];
    ways.forEach((count, seat) => (byWays[count] ??= []).push(result.win[seat]));
  });
  return { rolls: rolls / deals, short: shortHand / deals, ways: (count) => sum(byWays[count]) / byWays[count].length };
}

function simulatedFigures(deal, chips) {
  const { rolls, byWays, shortHand } = simulate({ deal, chips }, { games: 60_000, seed: 'known figures' });
  return { rolls: rolls.mean, short: shortHand.win, ways: (count) => byWays[count].win };
}

function groupedFigures(deal, chips) {
  const { lengths, byWays, shortHand } = dealOdds({ deal, chips });
  return { rolls: lengths.mean, short: shortHand.win, ways: (count) => byWays[count].win };
}

const percent = (read) => (figures) => 100 * read(figures);

// Each figure, as printed, and how far 60,000 simulated games may stray from it: about four standard errors.
const FIGURES = [
  [
    'random',
    10,
    [
      ['mean rolls', ({ rolls }) => rolls, '25.1017', 0.08],
      ['wins by 16 ways', percent(({ ways }) => ways(16)), '87.57', 3.5],
      ['wins by 12 ways', percent(({ ways }) => ways(12)), '51.40', 1.5],
      ['wins by 9 ways', percent(({ ways }) => ways(9)), '19.22', 1],
      ['wins by 6 ways', percent(({ ways }) => ways(6)), '2.351', 0.45],
      ['wins by 4 ways', percent(({ ways }) => ways(4)), '0.1524', 0.15],
    ],
  ],
  [
    'balanced',
    10,
    [
      ['mean rolls', ({ rolls }) => rolls, '27.5767', 0.08],
      ['wins by 8 ways', percent(({ ways }) => ways(8)), '14.56', 0.55],
      ['wins by 9 ways', percent(({ ways }) => ways(9)), '24.37', 0.6],
      ['wins by 10 ways', percent(({ ways }) => ways(10)), '36.24', 0.7],
      ['wins by the short hand', percent(({ short }) => short), '22.896', 0.7],
    ],
  ],
  ['balanced', 5, [['mean rolls', ({ rolls }) => rolls, '11.668', 0.05]]],
];

describe('the known figures', () => {
  for (const [deal, chips, figures] of FIGURES) {
    describe(`${deal} deal, ${chips} chips`, () => {
      let exact, grouped, simulated;
      before(() => {
        exact = exactFigures(deal, chips);
        grouped = groupedFigures(deal, chips);
        simulated = simulatedFigures(deal, chips);
      });
      for (const [name, read, printed, tolerance] of figures) {
        it(`${name}: ${printed}`, () => {
          expect(read(exact).toFixed(printed.split('.')[1].length)).to.equal(printed);
          expect(read(grouped)).to.be.closeTo(read(exact), 1e-8);
          expect(read(simulated)).to.be.closeTo(Number(printed), tolerance);
        });
      }
    });
  }

  for (const [seats, balanced, deals] of [
    [2, 160, 462],
    [3, 1330, 11_550],
    [4, 4488, 92_400],
    [5, 1920, 415_800],
    [6, 19_200, 1_247_400],
  ]) {
    it(`${balanced} of the ${deals} deals for ${seats} seats are balanced`, () => {
      const counted = [0, 0];
      forEachDeal(seats, (hands) => {
        counted[0] += Number(isBalanced(hands));
        counted[1]++;
      });
      expect(counted).to.eql([balanced, deals]);
      expect(dealOdds({ players: seats, chips: 1 }).balanced).to.eql({ balanced, deals });
    });
  }
});
