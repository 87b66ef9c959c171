import { describe, it } from 'node:test';
import { expect } from 'chai';
import { HOUSE_RULES, RULE_TRAITS } from '../../dist/lib/engine/house-rules.js';
import { bestPick, createGame, nextRound, odds, play, simulate } from '../../dist/lib/engine/index.js';
import { after, errorOf } from '../support/games.js';
import { vectors } from '../support/vectors.js';

const games = vectors('card-games');
const variant = 'card-and-dice';
const ROW = [2, 3, 4, 5, 6, 8, 9, 10, 11, 12];
const without = (...down) => ROW.filter((card) => !down.includes(card));
const typesOf = ({ events }) => events.map(({ type }) => type);

describe('the recorded card games', () => {
  games.forEach(({ options, moves, rollers, end }, index) => {
    it(`${index + 1}: ${options.rules.join(' ') || 'plain'} passes the dice and ends as recorded`, () => {
      let state = createGame(options);
      const events = [];
      for (const written of moves.split(' ')) {
        const action = written.startsWith('up')
          ? { type: 'pick', number: Number(written.slice(2)) }
          : { type: 'roll', dice: written.split('+').map(Number) };
        const move = play(state, action);
        events.push(...move.events);
        state = move.state;
      }
      const win = events.at(-1);
      expect(events.flatMap(({ type, seat }) => (type === 'roll' ? seat : [])).join('')).to.equal(rollers);
      expect({
        winners: win.winners.map(({ seat }) => seat),
        pot: win.pot,
        rolls: win.rolls,
        chips: state.seats.map(({ chips }) => chips),
        left: state.seats.map(({ left }) => left),
      }).to.eql(end);
    });
  });
});

describe('a 7 under seven-turns-back', () => {
  const seven = (...down) => after({ variant, rules: ['seven-turns-back'], hands: [without(...down), ROW] }, '3+4');

  it('costs its chip with no card down', () => expect(typesOf(seven())).to.eql(['roll', 'pay', 'turn']));

  it('turns the one card down back at once', () => {
    expect(seven(12).events.slice(1)).to.eql([
      { type: 'uncover', seat: 0, name: 'You', number: 12, left: 10 },
      { type: 'turn', seat: 1, name: 'Ana' },
    ]);
  });

  it('waits for the roller to choose between several', () => {
    const move = seven(2, 6, 8);
    const { state } = move;
    expect(typesOf(move)).to.eql(['roll']);
    expect(state).to.include({ phase: 'choosing', turn: 0, pot: 0 });
    expect(bestPick(state)).to.equal(6);
    expect(errorOf(() => play(state, { type: 'roll', dice: [1, 1] })).code).to.equal('wrong-phase');
    expect(errorOf(() => play(state, { type: 'pick', number: 5 }))).to.eql({
      code: 'bad-pick',
      message: 'pick must be one of 2, 6, 8, not 5.',
    });
    expect(typesOf(play(state, { type: 'pick', number: 2 }))).to.eql(['uncover', 'turn']);
  });

  it('has the odds of the best choice, which are better than those of the worst', () => {
    const { state } = seven(2, 6, 8);
    const oddsAfter = (number) => odds(play(state, { type: 'pick', number }).state);
    expect(odds(state)).to.eql(oddsAfter(6));
    expect(oddsAfter(6).win[0]).to.be.above(oddsAfter(2).win[0] + 0.05);
  });
});

describe('given hands of cards', () => {
  it('stage the first round only', () => {
    const { state } = after({ variant, hands: [[4], [4, 12]], rounds: 2 }, '2+2');
    expect(state.winners).to.eql([0]);
    expect(nextRound(state).seats.map(({ numbers }) => numbers)).to.eql([ROW, ROW]);
  });

  it('hold a 7 only under keep-seven, and no card twice', () => {
    expect(createGame({ variant, rules: ['keep-seven'], hands: [[7], [7]] }).seats[1].left).to.equal(1);
    for (const hand of [[7], [4, 4], []]) {
      expect(errorOf(() => createGame({ variant, hands: [hand, [2]] })).code).to.equal('bad-hands');
    }
  });
});

describe('four seats of cards', () => {
  // The printed means have a standard error of 0.11, and 40,000 games have one of 0.18: 0.8 is nearly four of both.
  for (const [rule, mean] of [
    [undefined, 88.1],
    ['seven-turns-back', 95.5],
    ['roll-again', 86.8],
    ['helped-rolls', 88.1],
  ]) {
    it(`take ${mean} rolls on average with ${rule ?? 'no house rule'}`, () => {
      const { rolls } = simulate({ variant, rules: rule ? [rule] : [] }, { games: 40_000, seed: 'means' });
      expect(rolls.mean).to.be.closeTo(mean, 0.8);
    });
  }
});

describe('the house rules', () => {
  it('each have a bit of their own in a code, and exclude only rules that exist', () => {
    expect(HOUSE_RULES.map((rule) => RULE_TRAITS[rule].codeBit)).to.eql([...HOUSE_RULES.keys()]);
    expect(HOUSE_RULES).to.include.members(Object.values(RULE_TRAITS).flatMap(({ excludes = [] }) => excludes));
  });

  for (const rules of [
    ['keep-seven', 'seven-turns-back'],
    ['finish-round', 'seven-turns-back'],
    ['finish-round', 'roll-again'],
    ['finish-round', 'helped-rolls'],
  ]) {
    it(`${rules.join(' and ')} cannot be combined`, () => {
      expect(errorOf(() => createGame({ variant, rules })).message).to.contain(rules.join(' with '));
    });
  }
});
