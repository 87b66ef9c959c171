import { describe, it } from 'node:test';
import { expect } from 'chai';
import { createGame, createRandom, nextRound } from '../../dist/lib/engine/index.js';
import { EXAMPLE_HANDS, errorOf, playOut, throwAll, waysOf } from '../support/games.js';

const handsOf = (state) => state.seats.map(({ numbers }) => numbers);
const shortSeat = (state) => handsOf(state).findIndex((hand) => hand.length === 2);

function deals(options, count) {
  const random = createRandom(JSON.stringify(options));
  return Array.from({ length: count }, () => createGame(options, random));
}

/** Each of `kinds` results should come equally often, to within four standard deviations. */
function expectEvenSpread(results, kinds) {
  const counts = new Map();
  for (const result of results) counts.set(result, (counts.get(result) ?? 0) + 1);
  const mean = results.length / kinds;
  expect(counts.size).to.equal(kinds);
  for (const count of counts.values()) expect(count).to.be.closeTo(mean, 4 * Math.sqrt(mean * (1 - 1 / kinds)));
}

describe('deals', () => {
  for (const deal of ['random', 'balanced', 'even']) {
    it(`${deal}: every seat is as likely as another to get each total, and the short hand`, () => {
      const states = deals({ deal }, 3000);
      for (let total = 2; total <= 12; total++)
        expectEvenSpread(
          states.map((state) => state.owners[total]),
          4,
        );
      expectEvenSpread(states.map(shortSeat), 4);
    });
  }

  it('random: 4.857% of deals are balanced, to within one point', () => {
    const balanced = deals({ deal: 'random' }, 8000).filter((state) =>
      handsOf(state).every((hand) => Math.abs(waysOf(hand) - 9) <= 1),
    );
    expect(balanced.length / 8000).to.be.closeTo(0.04857, 0.01);
  });

  it('balanced: each of the 320 balanced deals for two seats is as likely as another', () => {
    expectEvenSpread(
      deals({ players: 2 }, 16_000).map((state) => state.owners.join()),
      320,
    );
  });

  for (let players = 2; players <= 6; players++) {
    it(`balanced and even: ${players} hands hold every total, each within one way of its share`, () => {
      for (const state of [...deals({ players }, 40), ...deals({ players, deal: 'even' }, 3)]) {
        expect(
          handsOf(state)
            .flat()
            .sort((a, b) => a - b),
        ).to.eql([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
        for (const hand of handsOf(state)) expect(waysOf(hand)).to.be.closeTo(36 / players, 1);
      }
    });
  }

  it('balanced: falls back on the even split when shuffling never balances', () => {
    const stuck = { int: (n) => Math.min(1, n - 1), dice: () => [] };
    expect(handsOf(createGame({ players: 6 }, stuck))).to.have.deep.members([
      [2, 6],
      [3, 5],
      [4, 10],
      [8, 12],
      [9, 11],
      [7],
    ]);
  });

  it('faces: are laid out in order, or shuffled evenly', () => {
    expect(handsOf(createGame({ variant: 'three-dice', players: 2 }))).to.eql([
      [1, 2, 3],
      [4, 5, 6],
    ]);
    expect(handsOf(createGame({ variant: 'counters', players: 3, deal: 'even' }))).to.eql([
      [1, 2],
      [3, 4],
      [5, 6],
    ]);
    expectEvenSpread(
      deals({ variant: 'counters', players: 2, deal: 'random' }, 3000).map((state) => state.owners.join()),
      20,
    );
  });
});

describe('the first roller', () => {
  for (const first of ['random', 'highest-roll']) {
    it(`${first}: favours no seat`, () =>
      expectEvenSpread(
        deals({ first, deal: 'even' }, 2000).map(({ turn }) => turn),
        4,
      ));
  }

  it('highest-roll: those tied throw again', () => {
    const throws = [
      [6, 5],
      [1, 1],
      [5, 6],
      [2, 2],
      [3, 3],
    ];
    const state = createGame(
      { variant: 'counters', players: 3, first: 'highest-roll' },
      { int: () => 0, dice: () => throws.shift() },
    );
    expect(state.rollOff.map(({ seat }) => seat)).to.eql([0, 1, 2, 0, 2]);
    expect(state.turn).to.equal(2);
  });
});

describe('a set of rounds', () => {
  it('moves the first roller and the short hand on one seat a round', () => {
    const random = createRandom('a set');
    let state = createGame({ rounds: 5, first: 2 }, random);
    const start = shortSeat(state);
    for (let round = 1; round < 5; round++) {
      state = nextRound(playOut(state, random).state, random);
      expect(state.round).to.eql(round + 1);
      expect(state.turn).to.eql((2 + round) % 4);
      expect(shortSeat(state)).to.eql((start + round) % 4);
      expect(state.rolls).to.equal(0);
    }
  });

  for (const options of [{ hands: EXAMPLE_HANDS }, { deal: 'even' }]) {
    it(`moves the hands on one seat, given ${Object.keys(options)}`, () => {
      const state = createGame({ ...options, rounds: 2 });
      const [a, b, c, d] = handsOf(state);
      expect(handsOf(nextRound(playOut(state, createRandom('hands')).state))).to.eql([d, a, b, c]);
    });
  }

  it('gives fresh cards each round, whatever the deal', () => {
    const { state } = playOut(createGame({ variant: 'card-and-dice', deal: 'even', rounds: 2 }), createRandom('cards'));
    expect(nextRound(state).seats.map(({ left, chips }) => [left, chips])).to.eql(Array(4).fill([10, 10]));
  });

  it('scores wins, and shares the set between equals', () => {
    const first = throwAll(createGame({ hands: EXAMPLE_HANDS, chips: 1, rounds: 2 }), '3+4');
    expect(first.events.at(-1).type).to.equal('win');
    const { events } = throwAll(nextRound(first.state), '3+4');
    expect(events.at(-1)).to.eql({
      type: 'matchend',
      scores: [1, 1, 0, 0],
      winners: [
        { seat: 0, name: 'You' },
        { seat: 1, name: 'Ana' },
      ],
    });
  });

  it('scores net chips', () => {
    const { state } = throwAll(
      createGame({ hands: EXAMPLE_HANDS, chips: 2, rounds: 2, scoring: 'chips' }),
      '1+1 4+4 3+4 3+4',
    );
    expect(state.scores).to.eql([2, -1, 0, -1]);
  });

  it('has no next round in mid-game, or after the last', () => {
    expect(errorOf(() => nextRound(createGame({ rounds: 2 }))).code).to.equal('wrong-phase');
    expect(errorOf(() => nextRound(playOut(createGame(), createRandom('last')).state)).code).to.equal('wrong-phase');
  });
});
