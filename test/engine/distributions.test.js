import { describe, it } from 'node:test';
import { expect } from 'chai';
import { allThrows } from '../../dist/lib/engine/dice.js';
import { createGame, dealOdds, lengthOdds, odds, play, simulate } from '../../dist/lib/engine/index.js';
import { handKindsOf } from '../../dist/lib/engine/odds/deal-odds.js';
import { loneHand } from '../../dist/lib/engine/odds/hands.js';
import { EXAMPLE_HANDS, after, errorOf, forEachDeal, sum, waysOf } from '../support/games.js';

/** The chance of each length up to `most` rolls, by playing every throw from every position. */
function enumerateLengths(start, most) {
  const throws = allThrows(start.variant === 'three-dice' ? 3 : 2);
  const chances = [0];
  let open = [{ state: start, chance: 1 }];
  while (open.length && chances.length <= most) {
    const next = new Map();
    let ended = 0;
    for (const { state, chance } of open) {
      for (const { dice } of throws) {
        const moved = play(state, { type: 'roll', dice }).state;
        const key = moved.seats.map(({ left }) => left).join();
        if (moved.phase === 'over') ended += chance / throws.length;
        else next.set(key, { state: moved, chance: chance / throws.length + (next.get(key)?.chance ?? 0) });
      }
    }
    chances.push(ended);
    open = [...next.values()];
  }
  return { chances, hasLimit: !open.length };
}

describe("the distribution of a game's length", () => {
  for (const options of [
    { hands: EXAMPLE_HANDS, chips: [2, 3, 1, 2] },
    { players: 2, chips: [5, 4], rules: ['doubles-pay-double'] },
    { hands: [[7], [2, 3, 4, 5, 6, 8, 9, 10, 11], [12]], chips: [3, 9, 4], rules: ['doubles-pay-double'] },
    { variant: 'three-dice', players: 2, chips: [5, 4] },
    { variant: 'three-dice', hands: [[1], [2, 3]], chips: [2, 4] },
    { variant: 'counters', players: 3, chips: 3, rules: ['reverse'] },
    { variant: 'counters', players: 4, chips: 2 },
  ]) {
    it(`is that of plain enumeration for ${JSON.stringify(options)}`, () => {
      const state = createGame(options);
      const lengths = lengthOdds(state);
      const { chances, hasLimit } = enumerateLengths(state, 12);
      chances.forEach((chance, rolls) => expect(lengths.chances[rolls], `${rolls} rolls`).to.be.closeTo(chance, 1e-12));
      expect(lengths).to.include({
        exact: true,
        min: chances.findIndex(Boolean),
        max: hasLimit ? chances.length - 1 : Infinity,
      });
      expect(lengths.mean).to.be.closeTo(odds(state).rolls, 1e-9);
      expect(sum(lengths.chances)).to.be.closeTo(1, 1e-9);
    });
  }

  it('is sampled where the odds are, and counts from the position', () => {
    const { state } = after({ hands: EXAMPLE_HANDS, chips: [1, 9, 9, 9], rules: ['finish-round'] }, '3+4');
    expect(lengthOdds(state)).to.deep.include({ chances: [0, 0, 0, 1], mean: 3, exact: false });
    expect(errorOf(() => lengthOdds({})).code).to.equal('bad-state');
  });

  it('comes from the simulator as a histogram', () => {
    const { lengths, rolls } = simulate({}, { games: 1000, seed: 'histogram' });
    expect(sum(lengths)).to.equal(1000);
    expect(lengths).to.have.length(rolls.max + 1);
    expect(sum(lengths.map((games, length) => games * length)) / 1000).to.be.closeTo(rolls.mean, 1e-9);
  });
});

describe('the figures over all deals', () => {
  for (const options of [
    { players: 2, chips: [2, 3], deal: 'random' },
    { players: 2, chips: [4, 3], deal: 'balanced', rules: ['doubles-pay-double'] },
  ]) {
    it(`are those of visiting each deal, for ${JSON.stringify(options)}`, () => {
      const games = [];
      forEachDeal(2, (hands) => {
        const ways = waysOf(hands[0]);
        if (options.deal === 'balanced' && Math.abs(ways - 18) > 1) return;
        games.push(createGame({ ...options, hands }), createGame({ ...options, hands: [...hands].reverse() }));
      });
      const meanOf = (read) => sum(games.map(read)) / games.length;
      const { win, lengths } = dealOdds(options);
      expect(win[0]).to.be.closeTo(
        meanOf((game) => odds(game).win[0]),
        1e-12,
      );
      expect(lengths.chances[3]).to.be.closeTo(
        meanOf((game) => lengthOdds(game).chances[3]),
        1e-12,
      );
    });
  }

  for (const options of [
    { deal: 'even', players: 5, chips: [3, 9, 3, 5, 4] },
    { deal: 'draft', first: 'random' },
    { deal: 'draft', first: 2 },
    { deal: 'random', players: 6, chips: [4, 4, 2, 4, 6, 4] },
    { variant: 'three-dice', deal: 'random', chips: [4, 5, 6, 7] },
  ]) {
    it(`agree with 20,000 simulated games of ${JSON.stringify(options)}, to about four standard errors`, () => {
      const exact = dealOdds(options);
      const simulated = simulate(options, { games: 20_000, seed: 'all deals' });
      exact.win.forEach((chance, seat) => expect(simulated.win[seat]).to.be.closeTo(chance, 0.014));
      expect(simulated.rolls.mean).to.be.closeTo(exact.lengths.mean, 0.13);
      expect(handKindsOf(createGame(options).setup).ways.map(String)).to.eql(Object.keys(exact.byWays));
    });
  }

  it('are sampled for the card game', () => {
    const { exact, games, lengths, byWays, balanced } = dealOdds({ variant: 'card-and-dice' });
    expect({ exact, games, byWays, balanced }).to.eql({ exact: false, games: 50_000, byWays: {}, balanced: null });
    expect(lengths.mean).to.be.closeTo(88.1, 4 * Math.hypot(lengths.error, 0.11));
  });
});

describe('a hand alone', () => {
  it('sheds ten chips in ten times the rolls for one, unless a throw can overshoot', () => {
    expect(loneHand(createGame().setup, 0, [2, 12])).to.include({ ways: 2, rollsPerChip: 18, rollsToShed: 180 });
    const faces = createGame({ variant: 'counters', chips: 1 }).setup;
    expect(loneHand(faces, 0, [1])).to.include({ rollsPerChip: 3, rollsToShed: 36 / 11 });
  });
});

describe('the kinds of hand that a figure lays out beforehand', () => {
  for (const variant of ['two-dice', 'three-dice']) {
    for (const deal of ['balanced', 'random', 'even', 'draft']) {
      it(`are those that ${deal} deals in ${variant}, for any number of seats`, () => {
        for (let players = 2; players <= 6; players++) {
          const { setup } = createGame({ variant, deal, players, chips: 1 });
          const { byWays, shortHand } = dealOdds(setup);
          expect(handKindsOf(setup)).to.eql({ ways: Object.keys(byWays).map(Number), hasShortHand: !!shortHand });
        }
      });
    }
  }
});
