import { describe, it } from 'node:test';
import { expect } from 'chai';
import {
  MAX_GAMES,
  createGame,
  createRandom,
  handOdds,
  odds,
  oddsInSlices,
  play,
  simulate,
} from '../../dist/lib/engine/index.js';
import { EVERY_GAME, EXAMPLE_HANDS, after, errorOf, randomAction, sum } from '../support/games.js';
import { vectors } from '../support/vectors.js';

const recorded = vectors('odds');

/** Within four and a half standard errors of a simulation, and of the odds themselves where those are sampled. */
function expectAgreement(result, options, seed) {
  const games = 6000;
  const simulated = simulate(options, { games, seed });
  expect(sum(result.win)).to.be.closeTo(1, 1e-9);
  result.win.forEach((chance, seat) => {
    const error = Math.hypot(Math.sqrt((chance * (1 - chance) + 1 / games) / games), result.error);
    expect(simulated.win[seat]).to.be.closeTo(chance, 4.5 * error);
  });
  expect(simulated.rolls.mean).to.be.closeTo(result.rolls, (6 * simulated.rolls.sd) / Math.sqrt(games) + 1e-3);
}

describe('odds', () => {
  recorded.forEach(({ options, win, rolls }, index) => {
    it(`${index + 1}: are exact for ${options.variant} with ${options.players} seats`, () => {
      const result = odds(createGame(options));
      expect(result).to.include({ exact: true, error: 0 });
      expect(result.rolls).to.be.closeTo(rolls, 1e-9);
      win.forEach((chance, seat) => expect(result.win[seat]).to.be.closeTo(chance, 1e-9));
    });
  });

  for (const options of [
    { deal: 'even' },
    { deal: 'even', rules: ['doubles-pay-double'] },
    { hands: [[2], [12], [3], [11], [4], [5, 6, 7, 8, 9, 10]] },
    { variant: 'three-dice' },
    { variant: 'counters', rules: ['reverse'] },
  ]) {
    it(`stay exact at six seats of 99 chips: ${JSON.stringify(options)}`, () => {
      const large = { ...options, players: 6, chips: 99 };
      const state = createGame(large, createRandom('large'));
      const result = odds(state);
      expect(result.exact).to.equal(true);
      expectAgreement(result, { ...large, hands: state.seats.map(({ numbers }) => numbers) }, 'large');
    });
  }

  for (const game of EVERY_GAME) {
    it(`agree with the simulator on a random position of ${[game.variant, ...game.rules].join(' + ')}`, () => {
      const random = createRandom(JSON.stringify(game));
      const players = 2 + random.int(5);
      const chips = Array.from({ length: players }, () => 1 + random.int(6));
      const options = { ...game, players, chips, deal: 'random', first: random.int(players) };
      const state = createGame(options, random);
      const hands = game.variant === 'card-and-dice' ? undefined : state.seats.map(({ numbers }) => numbers);
      const result = odds(state);
      expect(result.error).to.be.at.most(0.005);
      expect(result.exact).to.equal(result.error === 0);
      expectAgreement(result, { ...options, hands }, 'agreement');
    });
  }

  for (const options of [{ rules: ['doubles-pay-double'] }, { variant: 'counters', players: 3, rules: ['reverse'] }]) {
    it(`equal the mean of the odds after each throw, all through a game of ${JSON.stringify(options)}`, () => {
      const random = createRandom('mid-game');
      let state = createGame({ ...options, chips: 4 }, random);
      while (state.phase !== 'over') {
        const next = Array.from({ length: 36 }, (_, index) =>
          odds(play(state, { type: 'roll', dice: [1 + (index % 6), 1 + Math.floor(index / 6)] }).state),
        );
        const { win, rolls } = odds(state);
        expect(rolls).to.be.closeTo(1 + sum(next.map((result) => result.rolls)) / 36, 1e-9);
        win.forEach((chance, seat) =>
          expect(chance).to.be.closeTo(sum(next.map((result) => result.win[seat])) / 36, 1e-9),
        );
        ({ state } = play(state, randomAction(state, random)));
      }
    });
  }

  it('are repeatable where they are sampled, to half a point at default sizes', () => {
    for (const options of [
      { variant: 'card-and-dice', players: 2 },
      { rules: ['pay-roller'], players: 2, deal: 'even' },
    ]) {
      const state = createGame(options);
      const result = odds(state);
      expect(result.exact).to.equal(false);
      expect(result.error).to.be.within(0.001, 0.005);
      expect(odds(state)).to.eql(result);
    }
  });

  it('are sampled from mid-game positions too', () => {
    const { state } = after({ hands: EXAMPLE_HANDS, chips: [1, 9, 9, 9], rules: ['finish-round'] }, '3+4');
    expect(odds(state)).to.deep.include({ win: [1, 0, 0, 0], rolls: 3, exact: false });
  });

  it('cap their work on very long games, and own up to a larger error', () => {
    const work = oddsInSlices(createGame({ rules: ['pay-roller'], chips: 99, deal: 'even' }));
    let [slice, slices] = [work.next(), 0];
    for (; !slice.done; slices++) slice = work.next();
    expect(slices).to.be.within(1000, 5000);
    expect(slice.value.error).to.be.above(0.005);
  });

  it('assume that people draft and claim as computers do', () => {
    const drafted = [
      [7, 9, 11],
      [2, 4, 6],
      [8, 10, 12],
      [3, 5],
    ];
    expect(odds(createGame({ deal: 'draft' }))).to.eql(odds(createGame({ hands: drafted })));
    const counters = { variant: 'counters', chips: 3 };
    expect(odds(after({ ...counters, rules: ['claim'] }, '1+1').state)).to.eql(odds(after(counters, '1+1').state));
  });

  it('split a finished game between its winners', () => {
    expect(odds(after({ variant: 'counters', chips: 1 }, '1+3').state)).to.eql({
      win: [0.5, 0, 0.5, 0],
      rolls: 0,
      exact: true,
      error: 0,
    });
  });

  it('tell how fast a hand sheds its chips', () => {
    expect(
      handOdds(
        createGame({
          hands: [
            [2, 12],
            [3, 4, 5, 6, 7, 8, 9, 10, 11],
          ],
        }),
        0,
      ),
    ).to.eql({ hit: 2 / 36, rollsPerChip: 18 });
    expect(handOdds(createGame({ variant: 'three-dice' }), 0)).to.eql({ hit: 91 / 216, rollsPerChip: 2 });
    // At first, only a seat's own throws can turn its cards.
    expect(handOdds(createGame({ variant: 'card-and-dice' }), 0)).to.eql({ hit: 30 / 36 / 4, rollsPerChip: 4.8 });
  });
});

describe('simulate', () => {
  it('repeats with a seed, and gives the spread of lengths', () => {
    const result = simulate({}, { games: 2000, seed: 'spread' });
    expect(simulate({}, { games: 2000, seed: 'spread' })).to.eql(result);
    expect(simulate({}, { games: 2000, seed: 'another' })).not.to.eql(result);
    expect(result.rolls.min).to.be.within(10, 20);
    expect(result.rolls.max).to.be.within(33, 37);
    expect(result.rolls.sd).to.be.within(3, 5);
  });

  it('credits given hands by their ways, and the short hand', () => {
    const { win, byWays, shortHand } = simulate({ hands: EXAMPLE_HANDS }, { games: 1000, seed: 'given' });
    expect(byWays[10].hands).to.equal(2000);
    expect(byWays[11]).to.eql({ hands: 1000, win: win[2] });
    expect(shortHand).to.eql({ hands: 1000, win: win[3] });
    expect(byWays[10].win).to.be.closeTo((win[0] + win[1]) / 2, 1e-12);
  });

  it('refuses bad options and too many games', () => {
    expect(errorOf(() => simulate({ chips: 0 })).code).to.equal('bad-chips');
    for (const games of [0, 1.5, MAX_GAMES + 1])
      expect(errorOf(() => simulate({}, { games })).code).to.equal('bad-games');
  });
});
