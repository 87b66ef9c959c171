import { describe, it } from 'node:test';
import { expect } from 'chai';
import { createGame } from '../../dist/lib/engine/index.js';
import { EXAMPLE_HANDS, errorOf } from '../support/games.js';

describe('options', () => {
  it('default to one person against three computers, with ten chips each', () => {
    const { seats, setup, ...state } = createGame();
    expect(seats.map(({ name, chips }) => `${name} ${chips}`)).to.eql(['You 10', 'Ana 10', 'Ben 10', 'Cara 10']);
    expect(setup).to.include({ variant: 'two-dice', humans: 1, deal: 'balanced' });
    expect(state).to.include({ version: 1, phase: 'playing', round: 1, turn: 0, rolls: 0, pot: 0 });
  });

  it('take the number of seats from given hands', () => {
    expect(createGame({ variant: 'counters', hands: [[6, 1], [2]] }).seats.map(({ numbers }) => numbers)).to.eql([
      [1, 6],
      [2],
    ]);
  });

  it('refuse a seed in place of a generator', () => {
    expect(errorOf(() => createGame({}, 'a seed')).code).to.equal('bad-random');
  });

  it('give a state that shares nothing with later games', () => {
    createGame({ variant: 'card-and-dice' }).seats[0].numbers.pop();
    expect(createGame({ variant: 'card-and-dice' }).seats[0].numbers).to.have.length(10);
  });

  for (const [options, code, cause] of [
    [null, 'bad-options', 'an object'],
    [{ player: 3 }, 'bad-options', '"player"'],
    [{ variant: 'constructor' }, 'bad-variant', 'two-dice'],
    [{ players: 7 }, 'bad-players', '2 to 6'],
    [{ players: ['Ana'] }, 'bad-players', '2 to 6'],
    [{ players: ['Ana', 'x'.repeat(41)] }, 'bad-players', '40'],
    [{ chips: 0 }, 'bad-chips', '1 to 99'],
    [{ chips: NaN }, 'bad-chips', 'NaN'],
    [{ chips: [1, 2, 3] }, 'bad-chips', '4 seats'],
    [{ humans: 7 }, 'bad-humans', '0 to 6'],
    [{ deal: 'fair' }, 'bad-deal', 'balanced'],
    [
      {
        hands: [
          [2, 3, 4, 5, 6],
          [7, 8, 9, 10, 11],
        ],
      },
      'bad-hands',
      'miss 12',
    ],
    [
      {
        hands: [
          [2, 3, 4, 5, 6, 7],
          [7, 8, 9, 10, 11, 12],
        ],
      },
      'bad-hands',
      'repeat 7',
    ],
    [{ variant: 'counters', hands: [[1], []] }, 'bad-hands', 'each seat'],
    [{ variant: 'counters', hands: [[1], [7]] }, 'bad-hands', 'not 7'],
    [{ variant: 'counters', hands: [[1]] }, 'bad-hands', '2 to 6'],
    [{ players: 3, hands: EXAMPLE_HANDS }, 'bad-hands', '3 lists'],
    [{ variant: 'card-and-dice', hands: EXAMPLE_HANDS }, 'bad-hands', 'not 7'],
    [{ rules: ['reverse'] }, 'bad-rules', '"reverse"'],
    [{ rules: 'pay-roller' }, 'bad-rules', 'a list'],
    [{ variant: 'counters', rules: ['reverse', 'pass-the-pot'] }, 'bad-rules', 'reverse with pass-the-pot'],
    [{ rules: ['pay-roller', 'finish-round'] }, 'bad-rules', 'finish-round with pay-roller'],
    [{ variant: 'counters', rules: ['claim', 'finish-round'] }, 'bad-rules', 'finish-round with claim'],
    [{ variant: 'counters', rules: ['no-ties', 'finish-round'] }, 'bad-rules', 'finish-round with no-ties'],
    [{ ante: 10 }, 'bad-ante', '1 to 9'],
    [{ variant: 'counters', pot: 1 }, 'bad-pot', 'no pot'],
    [{ rules: ['pay-roller'], pot: 1 }, 'bad-pot', 'no pot'],
    [{ first: 4 }, 'bad-first', '0 to 3'],
    [{ rounds: 100 }, 'bad-rounds', '1 to 99'],
    [{ variant: 'counters', scoring: 'chips' }, 'bad-scoring', 'wins'],
  ]) {
    it(`refuse ${JSON.stringify(options)}, naming the cause`, () => {
      const error = errorOf(() => createGame(options));
      expect(error.code).to.equal(code);
      expect(error.message).to.contain(cause);
    });
  }
});
