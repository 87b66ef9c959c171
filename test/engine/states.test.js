import { describe, it } from 'node:test';
import { expect } from 'chai';
import {
  bestPick,
  createGame,
  createRandom,
  handOdds,
  nextRound,
  odds,
  oddsInSlices,
  play,
  simulate,
} from '../../dist/lib/engine/index.js';
import { VARIANTS } from '../../dist/lib/engine/variants/index.js';
import { EVERY_GAME, after, errorOf, randomAction, sum } from '../support/games.js';
import { vectors } from '../support/vectors.js';

const ROLL = { type: 'roll', dice: [1, 2] };
const TAKES_A_STATE = {
  play: (state) => play(state, ROLL),
  nextRound,
  bestPick,
  odds,
  oddsInSlices,
  handOdds: (state) => handOdds(state, 0),
};

const eachSeat = (changes) => (state) => state.seats.forEach((seat) => Object.assign(seat, changes));
const set = (changes) => (state) => Object.assign(state, changes);

describe('an edited state', () => {
  for (const [what, options, edit, field] of [
    ['chips without left', { rules: ['finish-round'] }, eachSeat({ chips: 5 }), 'seats[0].left'],
    ['cards without left', { variant: 'card-and-dice' }, eachSeat({ numbers: [2, 12] }), 'numbers'],
    ['a card that is not in the row', { variant: 'card-and-dice' }, eachSeat({ numbers: [7], left: 1 }), 'numbers'],
    ['300 chips', {}, eachSeat({ chips: 300, left: 300 }), 'seats[0].left'],
    ['a pot in text', {}, set({ pot: '5' }), 'pot'],
    ['a preset as its variant', {}, set({ variant: 'cards' }), 'variant'],
    ['a fifth seat to move', {}, set({ turn: 4 }), 'turn'],
    ['no house', {}, set({ house: undefined }), 'house'],
    ['a rule in house alone', {}, (state) => (state.house['pay-roller'] = true), 'house.pay-roller'],
    ['a rule of another game', {}, (state) => state.setup.rules.push('reverse'), 'setup'],
    ['hands without owners', {}, (state) => state.seats.reverse(), 'owners'],
    ['a total with no owner', {}, (state) => state.seats[0].numbers.pop(), 'numbers'],
    ['a seat at 0 in an open game', {}, eachSeat({ chips: 0, left: 0 }), 'finished'],
    ['an ending without a finisher', {}, set({ phase: 'over', winners: [1] }), 'phase'],
    ['a centre that is not the ante', { variant: 'counters', rules: ['pass-the-pot'] }, set({ pot: 1 }), 'pot'],
    ['a draft out of turn', { deal: 'draft' }, set({ turn: 2 }), 'turn'],
    ['a later version', {}, set({ version: 2 }), 'version'],
  ]) {
    it(`with ${what} is refused by every function, naming ${field}`, () => {
      const state = createGame(options);
      edit(state);
      for (const [name, call] of Object.entries(TAKES_A_STATE)) {
        const { code, message } = errorOf(() => call(state));
        expect(code, name).to.equal('bad-state');
        expect(message, name)
          .to.match(/^state\./)
          .and.contain(field);
      }
    });
  }

  it('whose fields agree gives the odds of the same position staged by options', () => {
    const state = createGame({ deal: 'even' });
    eachSeat({ chips: 5, left: 5 })(state);
    expect(odds(state)).to.eql(odds(createGame({ hands: state.seats.map(({ numbers }) => numbers), chips: 5 })));
  });
});

describe('a state of version 1, as the first release wrote it,', () => {
  it('plays on to the same end', () => {
    for (const { state: stored, end } of vectors('states-version-1')) {
      const random = createRandom('play on');
      let state = stored;
      while (state.phase !== 'over') {
        const action =
          state.phase === 'draft'
            ? { type: 'pick', number: bestPick(state) }
            : { type: 'roll', dice: random.dice(VARIANTS[state.variant].diceCount) };
        ({ state } = play(state, action));
      }
      expect({ winners: state.winners, rolls: state.rolls, chips: state.seats.map(({ chips }) => chips) }).to.eql(end);
    }
  });
});

describe('a bad argument', () => {
  const circular = {};
  circular.self = circular;
  const betweenRounds = () => after({ chips: 1, rounds: 2 }, '1+1').state;
  const stuck = { int: () => 0, dice: () => [3, 3] };

  for (const [code, call] of [
    ['bad-settings', () => simulate({}, 100)],
    ['bad-settings', () => simulate({}, { game: 100 })],
    ['bad-seed', () => simulate({}, { seed: {} })],
    ['bad-seed', () => createRandom(Symbol('seed'))],
    ['bad-seat', () => handOdds(createGame(), 4)],
    ['bad-seat', () => handOdds(createGame())],
    ['bad-random', () => nextRound(betweenRounds(), 'seed')],
    ['bad-random', () => createGame({}, { int: () => 99 })],
    ['bad-random', () => createGame({ first: 'highest-roll' }, { int: () => 0 })],
    ['bad-random', () => createGame({ first: 'highest-roll' }, stuck)],
    ['bad-state', () => bestPick(null)],
    ['bad-state', () => odds()],
    ['bad-state', () => odds(circular)],
  ]) {
    it(`gives ${code}: ${`${call}`.slice(6)}`, () => expect(errorOf(call).code).to.equal(code));
  }
});

describe('a state edited at random', () => {
  const VALUES = [-1, 0, 0, 1, 1, 2, 2, 3, 4, 5, 7, 12, 99, 300, 1e21, 1.5, NaN, '1', null, undefined, true, false];
  const WORDS = ['draft', 'playing', 'choosing', 'over', 'counters', 'two-dice', [], [0], [1, 0], [2, 12], {}];

  /** Every object in the state, with each of its keys. */
  const placesIn = (json) =>
    Object.entries(json).flatMap(([key, value]) => [
      [json, key],
      ...(value && typeof value === 'object' ? placesIn(value) : []),
    ]);

  function editedState(game, random) {
    const oneOf = (items) => items[random.int(items.length)];
    const options = { ...game, players: 2 + random.int(3), chips: 3, deal: oneOf(['random', 'draft']), rounds: 2 };
    let state = createGame(options, random);
    for (let moves = random.int(14); moves && state.phase !== 'over'; moves--) {
      ({ state } = play(state, randomAction(state, random)));
    }
    const seat = oneOf(state.seats);
    if (random.int(3) === 0) Object.assign(seat, { chips: oneOf(VALUES), left: oneOf(VALUES) });
    for (let edits = 1 + random.int(2); edits; edits--) {
      const [holder, key] = oneOf(placesIn(state));
      holder[key] = structuredClone(oneOf(random.int(4) ? VALUES : WORDS));
    }
    return state;
  }

  const piecesIn = ({ pot, seats }) => pot + sum(seats.map(({ chips, potted }) => chips + potted));

  /** Every step is checked again by `play`, so a state that is let in must also lead only to sound ones. */
  function expectToPlayOut(start, random) {
    let state = start;
    for (let moves = 0; state.phase !== 'over'; moves++) {
      expect(moves, 'the game ends').to.be.below(20_000);
      ({ state } = play(state, randomAction(state, random)));
    }
    expect(piecesIn(state)).to.equal(piecesIn(start));
    expect(sum(odds(state).win)).to.be.closeTo(1, 1e-9);
  }

  for (const game of EVERY_GAME) {
    it(`of ${[game.variant, ...game.rules].join(' + ')} is refused by a code, or plays out soundly`, () => {
      const random = createRandom(`edits ${JSON.stringify(game)}`);
      const accepted = [];
      for (let tries = 0; tries < 120; tries++) {
        const state = editedState(game, random);
        const { code } = errorOf(() => handOdds(state, 0));
        if (code === 'nothing was thrown') accepted.push(state);
        else expect(code).to.equal('bad-state');
      }
      expect(accepted.length).to.be.within(3, 80);
      for (const state of accepted) expectToPlayOut(state, random);
      const { win, rolls } = odds(accepted[0]);
      expect(sum(win)).to.be.closeTo(1, 1e-9);
      expect(rolls).to.be.within(0, 20_000);
    });
  }
});
