import { describe, it } from 'node:test';
import { expect } from 'chai';
import { bestPick, createGame, play } from '../../dist/lib/engine/index.js';
import { EXAMPLE_HANDS as hands, after, errorOf, throwAll } from '../support/games.js';
import { vectors } from '../support/vectors.js';

const games = vectors('games');
const brief = ({ events }) => events.map(({ type, seat, amount }) => [type, seat, amount].join(' ').trim());
const chipsOf = ({ state }) => state.seats.map(({ chips }) => chips);

describe('the recorded games', () => {
  games.forEach(({ options, throws, end }, index) => {
    it(`${index + 1}: ${options.variant} ${options.rules.join(' ')} ends as recorded`, () => {
      const { state, events } = after(options, throws);
      const win = events.at(-1);
      expect({
        winners: win.winners.map(({ seat }) => seat),
        prizes: win.winners.map(({ prize }) => prize),
        loser: win.loser?.seat ?? null,
        pot: win.pot,
        rolls: win.rolls,
        chips: state.seats.map(({ chips }) => chips),
        left: state.seats.map(({ left }) => left),
      }).to.eql(end);
    });
  });
});

describe('two-dice', () => {
  it("makes the total's owner pay, whoever threw", () => {
    expect(after({ hands }, '3+5').events).to.eql([
      { type: 'roll', seat: 0, name: 'You', dice: [3, 5], total: 8, count: 1 },
      { type: 'pay', seat: 1, name: 'Ana', amount: 1, to: 'pot', roller: 0, reason: 'number', left: 9, pot: 1 },
      { type: 'turn', seat: 1, name: 'Ana' },
    ]);
  });

  it('makes a seat pay for its own throw', () => {
    expect(chipsOf(after({ hands, first: 2 }, '1+4'))).to.eql([10, 10, 9, 10]);
  });

  it('gives the pot to the seat that pays its last chip', () => {
    const move = after({ hands, chips: [1, 2, 3, 8], pot: 26, first: 3 }, '3+4');
    expect(chipsOf(move)).to.eql([27, 2, 3, 8]);
    expect(move.state).to.deep.include({ phase: 'over', pot: 0, winners: [0] });
    expect(move.events.at(-1)).to.deep.include({ type: 'win', seat: 0, name: 'You', pot: 27, loser: null });
  });

  it('lists the standings best first', () => {
    const { standings } = after({ hands, chips: [5, 1, 7, 2] }, '3+5').events.at(-1);
    expect(standings.map(({ seat }) => seat)).to.eql([1, 3, 0, 2]);
  });

  it('moves nothing under pay-roller when the roller owns the total', () => {
    expect(brief(after({ hands, rules: ['pay-roller'] }, '3+4'))).to.eql(['roll 0', 'turn 1']);
  });
});

describe('card-and-dice', () => {
  it('passes a number that is down to the next seat that shows it', () => {
    const { events } = after({ variant: 'card-and-dice', players: 3 }, '1+1 1+1 1+2 1+1');
    expect(events[1]).to.eql({ type: 'cover', seat: 2, name: 'Ben', number: 2, helped: true, left: 8 });
  });

  it('lets a seat without chips play on after a 7', () => {
    expect(brief(after({ variant: 'card-and-dice', players: 2, chips: 1 }, '3+4 1+1 3+4'))).to.eql([
      'roll 0',
      'turn 1',
    ]);
  });
});

describe('counters', () => {
  it('takes the centre, then resolves the dice, then pays the ante', () => {
    const move = after({ variant: 'counters', rules: ['pass-the-pot'] }, '2+2');
    expect(brief(move)).to.eql(['roll 0', 'take 0 2', 'pay 1 2', 'pay 0 2', 'turn 1']);
    expect(move.events[3]).to.include({ reason: 'ante', to: 'pot', left: 10, pot: 2 });
  });

  describe('under claim', () => {
    const options = { variant: 'counters', rules: ['claim'], players: 3 };

    it("moves a computer's counters at once, and a person's when claimed", () => {
      const thrown = after(options, '1+3');
      expect(brief(thrown)).to.eql(['roll 0', 'pay 1 1', 'turn 1']);
      expect(brief(play(thrown.state, { type: 'claim', seat: 0 }))).to.eql(['pay 0 1']);
    });

    it('wipes out what was not claimed before the next throw', () => {
      const move = after(options, '1+2 5+5');
      expect(brief(move)).to.eql(['roll 1', 'miss 0 2', 'pay 2 2', 'turn 2']);
      expect(errorOf(() => play(move.state, { type: 'claim', seat: 0 })).code).to.equal('bad-claim');
    });

    it('claims for everyone on a throw that ends the game', () => {
      expect(after({ ...options, chips: 1 }, '1+3').state.winners).to.eql([0, 1]);
    });

    it('claims for everyone when a claim ends the game', () => {
      const { state } = after({ ...options, chips: 1, humans: 2 }, '1+3');
      expect(state.phase).to.equal('playing');
      expect(play(state, { type: 'claim', seat: 1 }).state.winners).to.eql([0, 1]);
    });

    it('does not hold an ante back for a claim', () => {
      const move = after({ ...options, rules: ['claim', 'pass-the-pot'] }, '1+1');
      expect(brief(move)).to.eql(['roll 0', 'take 0 2', 'pay 0 2', 'turn 1']);
      expect(move.state.seats[0].unclaimed).to.equal(2);
    });

    it('claims at once for auto-played seats', () => {
      expect(brief(play(createGame(options), { type: 'roll', dice: [1, 3], claimAll: true }))).to.include('pay 0 1');
    });
  });
});

describe('a draft', () => {
  function draft(options) {
    let move = { state: createGame({ ...options, deal: 'draft' }) };
    while (move.state.phase === 'draft') move = play(move.state, { type: 'pick', number: bestPick(move.state) });
    return move;
  }

  it('goes round from the first roller, computers taking the most ways and the lower of equals', () => {
    const { events } = draft({ first: 1 });
    expect(events.map(({ type }) => type)).to.eql(['pick', 'deal', 'turn']);
    expect(events[1]).to.eql({
      type: 'deal',
      round: 1,
      first: 1,
      hands: [
        [3, 5],
        [7, 9, 11],
        [2, 4, 6],
        [8, 10, 12],
      ],
    });
  });

  it('leaves spare faces as blanks', () => {
    expect(draft({ variant: 'three-dice', players: 4 }).events[1].hands).to.eql([[1], [2], [3], [4]]);
  });
});

describe('illegal actions', () => {
  const fresh = createGame({ hands });
  const drafting = play(createGame({ deal: 'draft' }), { type: 'pick', number: 7 }).state;
  const over = throwAll(createGame({ hands, chips: 1 }), '1+1').state;

  for (const [what, state, action, code] of [
    ['a seventh face', fresh, { type: 'roll', dice: [7, 1] }, 'bad-dice'],
    ['half a pip', fresh, { type: 'roll', dice: [1.5, 1] }, 'bad-dice'],
    ['too many dice', fresh, { type: 'roll', dice: [1, 1, 1] }, 'bad-dice'],
    ['an array of holes', fresh, { type: 'roll', dice: new Array(2) }, 'bad-dice'],
    ['a throw after the end', over, { type: 'roll', dice: [1, 1] }, 'wrong-phase'],
    ['a throw in a draft', drafting, { type: 'roll', dice: [1, 1] }, 'wrong-phase'],
    ['a pick outside a draft', fresh, { type: 'pick', number: 7 }, 'wrong-phase'],
    ['a number that is taken', drafting, { type: 'pick', number: 7 }, 'bad-pick'],
    ['a claim with nothing to claim', fresh, { type: 'claim', seat: 0 }, 'bad-claim'],
    ['an unknown action', fresh, { type: 'fold' }, 'bad-action'],
    ['no action', fresh, undefined, 'bad-action'],
    ['a state of another version', { ...fresh, version: 2 }, { type: 'roll', dice: [1, 1] }, 'bad-state'],
    ['no state', null, { type: 'roll', dice: [1, 1] }, 'bad-state'],
  ]) {
    it(`refuses ${what}`, () => expect(errorOf(() => play(state, action)).code).to.equal(code));
  }
});
