import { expect } from '@open-wc/testing';
import sinon from 'sinon';
import { createRandom, readCode, writeCode } from '../../dist/help-your-neighbor.js';
import { randomAction } from '../support/games.js';
import { transcribe } from '../support/surface.js';
import {
  HANDS,
  STEPPED,
  all,
  click,
  control,
  message,
  mount,
  nextEvent,
  ofType,
  outcomeOf,
  part,
  textOf,
  typesOf,
  useClock,
} from '../support/table.js';

const json = JSON.stringify;

const make = (table, action) =>
  action.type === 'roll' ? table.roll(action.dice) : table[action.type](action.number ?? action.seat);

async function rollTimes(table, count) {
  for (let made = 0; made < count; made++) await table.roll();
}

describe('at every move of a set', () => {
  // Every mix of house rules is tested in Node. These have each kind of move between them.
  for (const [variant, ...rules] of [['two-dice'], ['card-and-dice', 'seven-turns-back'], ['counters', 'claim']]) {
    it(`of ${[variant, ...rules].join(' + ')}, the code gives the position back, and so do undo and the same move`, async () => {
      const random = createRandom(json([variant, rules]));
      const deal = random.int(2) ? 'draft' : 'random';
      const { table } = await mount(
        `variant="${variant}" rules="${rules}" players="2" chips="3" rounds="2" deal="${deal}" seed="set" ${STEPPED}`,
      );
      const copy = document.createElement('help-your-neighbor');
      while (table.state.phase !== 'over' || table.state.round === 1) {
        if (table.state.phase === 'over') table.nextRound();
        const before = table.state;
        const action = randomAction(before, random);
        await make(table, action);
        const { state, code } = table;
        copy.game = code;
        expect(json(copy.state), 'from the code').to.equal(json(state));
        await table.undo();
        expect(json(table.state), 'undone').to.equal(json(before));
        await make(table, action);
        expect(json(table.state), 'made again').to.equal(json(state));
        expect(table.code).to.equal(code);
      }
    });
  }
});

describe('the game attribute', () => {
  it('replaces the set-up, opens at the last move, and fires only restore and turn', async () => {
    const { table: played } = await mount(`${HANDS} players="Mia, Leo, Noor, Sam" dice="1+1, 3+5" ${STEPPED}`);
    await rollTimes(played, 2);
    const { table, heard } = await mount(`game="${played.code}" variant="counters" chips="3"`);
    expect(table.state).to.eql(played.state);
    expect(heard).to.eql([
      { type: 'restore', reason: 'code', round: 1, rolls: 2 },
      { type: 'turn', seat: 2, name: 'Noor' },
    ]);
    expect(message(table)).to.equal('Leo rolled 8. Leo owns 8 and pays a chip.');
  });

  it('shows a finished game with no win and no turn, and Play again keeps its set-up', async () => {
    const { table: played } = await mount(`chips="1" players="Mia, Leo" ${STEPPED}`);
    await played.roll();
    const { table, heard } = await mount(`game="${played.code}"`);
    expect(typesOf(heard)).to.eql(['restore']);
    expect(textOf(part(table, 'result'))).to.contain('wins');
    await click(table, 'Play again');
    expect(table.state).to.deep.include({ rolls: 0, setup: played.state.setup });
  });

  it('goes on with the dice that a seed would have had, into its next rounds and games', async () => {
    const seeded = `seed="${'long '.repeat(1900)}" dice="1+1, 2+2, 3+3" chips="4" rounds="2" ${STEPPED}`;
    const first = await mount(seeded);
    await first.table.roll([6, 6]);
    await first.table.roll();
    const second = await mount(`game="${first.table.code}" speed="instant"`);
    for (const { table, heard } of [first, second]) {
      heard.length = 0;
      table.autoplay = true;
      await nextEvent(table, 'matchend');
      table.newGame();
      await nextEvent(table, 'matchend');
    }
    expect(transcribe(second.heard)).to.equal(transcribe(first.heard)).and.match(/^33 /);
  });

  it('tells nothing of the throws to come in an unseeded game', async () => {
    const codes = [];
    for (const later of ['1+1', '6+6']) {
      const { table } = await mount(`${HANDS} dice="3+5, ${later}" ${STEPPED}`);
      await table.roll();
      codes.push(table.code);
    }
    expect(codes[0]).to.equal(codes[1]);
    const getRandomValues = sinon.spy(crypto, 'getRandomValues');
    const { table } = await mount(`game="${codes[0]}" speed="instant"`);
    getRandomValues.resetHistory();
    await table.roll();
    expect(getRandomValues.callCount).to.be.at.least(2);
  });
});

describe('any code that opens', () => {
  async function seededMatch() {
    const { table, parent } = await mount(`seed="edge" ${STEPPED}`);
    parent.remove();
    return readCode(table.code);
  }

  /** The longest code that `fill` makes without passing the limit. */
  function fullest(fill) {
    const size = (count) => writeCode(fill(count)).length;
    const each = (size(2000) - size(1000)) / 1000;
    return writeCode(fill(2000 + Math.floor((8000 - size(2000)) / each)));
  }

  const withRollOff = ({ rounds: [round], seed }, count) => ({
    seed,
    rounds: [{ ...round, start: { ...round.start, rollOff: Array(count).fill({ seat: 0, dice: [1, 1] }) } }],
  });
  const withStaged = ({ rounds, seed }, count) => ({ rounds, seed: { ...seed, staged: Array(count).fill([3, 4]) } });

  for (const [filling, fill] of Object.entries({ 'staged throws': withStaged, 'a roll-off': withRollOff })) {
    it(`can be played on and written again, when it is full of ${filling}`, async () => {
      const match = await seededMatch();
      const code = fullest((count) => fill(match, count));
      expect(code.length).to.be.within(7998, 8000);
      const { table } = await mount(`game="${code}" speed="instant"`);
      await rollTimes(table, 8);
      expect(readCode(table.code).state).to.deep.include({ rolls: 8, seats: table.state.seats });
    });
  }

  it("has a next game with a readable code, even after a seed's last", async () => {
    const { rounds, seed } = await seededMatch();
    const { table } = await mount(`game="${writeCode({ rounds, seed: { ...seed, number: 2 ** 53 - 1 } })}"`);
    table.newGame();
    expect(readCode(table.code).state).to.eql(table.state);
  });
});

describe('undo()', () => {
  it('rejects, changing nothing, when there is no move', async () => {
    const { table, heard } = await mount();
    const { state } = table;
    expect(await outcomeOf(table.undo())).to.equal('wrong-phase');
    expect(table.state).to.equal(state);
    expect(typesOf(heard)).to.eql(['deal', 'turn']);
  });

  it('settles once the table shows the position before, with restore and turn', async () => {
    const { table, heard } = await mount(`${HANDS} dice="3+5, 1+1" ${STEPPED}`);
    await rollTimes(table, 2);
    await table.undo();
    expect(message(table)).to.equal('You rolled 8. Ana owns 8 and pays a chip.');
    expect(heard.slice(-2)).to.eql([
      { type: 'restore', reason: 'undo', round: 1, rolls: 1 },
      { type: 'turn', seat: 1, name: 'Ana' },
    ]);
  });

  it("crosses the start of a round, to before the last round's winning throw", async () => {
    const { table } = await mount(`chips="1" rounds="2" ${STEPPED}`);
    const start = table.state;
    await table.roll();
    table.nextRound();
    await table.undo();
    expect(table.state).to.eql(start);
  });

  it("gives a seed's same throw again", async () => {
    const { table, heard } = await mount(`seed="again" ${STEPPED}`);
    await rollTimes(table, 3);
    for (let undone = 0; undone < 3; undone++) await table.undo();
    await rollTimes(table, 3);
    expect(ofType(heard, 'roll').slice(3)).to.eql(ofType(heard, 'roll').slice(0, 3));
  });

  for (const attributes of ['', 'autoplay']) {
    it(`drops the throw in the air, and computers then wait for a press (${attributes || 'by hand'})`, async () => {
      const clock = useClock();
      const { table } = await mount(attributes);
      const rolled = [table.roll(), table.roll(), table.roll()].map(outcomeOf);
      await clock.tick(3000);
      await table.undo();
      await clock.tick(10_000);
      expect(await Promise.all(rolled)).to.eql(['resolved', 'resolved', 'AbortError']);
      expect(table.state.rolls).to.equal(1);
      await click(table, 'Start');
      await clock.tick(500);
      expect(table.state.rolls).to.equal(2);
    });
  }
});

describe('New game', () => {
  it('deals at once when nothing would be lost', async () => {
    const { table, heard } = await mount();
    await click(table, 'New game');
    expect(ofType(heard, 'deal')).to.have.length(2);
  });

  it('asks before it drops a game under way, where none is saved', async () => {
    const { table } = await mount(`save="record" ${STEPPED}`);
    await table.roll();
    await click(table, 'New game');
    await click(table, 'Keep playing');
    expect(table.state.rolls).to.equal(1);
    await click(table, 'New game');
    all(table, '.prompt button').at(-1).click();
    await table.updateComplete;
    expect(table.state.rolls).to.equal(0);
    expect(control(table, 'Keep playing')).to.equal(undefined);
  });
});

describe('reading state or code', () => {
  it('fires nothing and drops nothing, even with a change of set-up pending', async () => {
    const { table, heard } = await mount(STEPPED);
    const warn = sinon.stub(console, 'warn');
    const rolled = table.roll();
    Object.assign(table, { chips: 3, deal: 'fair' });
    expect(table.state.seats[0].chips).to.equal(3);
    expect(readCode(table.code).state).to.eql(table.state);
    Object.assign(table, { chips: undefined, deal: undefined });
    expect(await outcomeOf(rolled)).to.equal('resolved');
    expect(typesOf(heard)).to.eql(['deal', 'turn', 'roll', 'pay', 'turn']);
    expect(warn.callCount).to.equal(0);
  });

  it('gives the very deal that the table then shows', async () => {
    const { parent, heard } = await mount();
    heard.length = 0;
    const table = parent.appendChild(document.createElement('help-your-neighbor'));
    const { state } = table;
    expect(heard).to.eql([]);
    table.speed = 'fast';
    await table.updateComplete;
    expect(table.state).to.equal(state);
  });
});
