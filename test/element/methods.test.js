import { expect } from '@open-wc/testing';
import { STAGED, message, mount, nextEvent, ofType, outcomeOf, typesOf, useClock } from '../support/table.js';

describe('roll()', () => {
  it("settles once its throw's events have fired, and queues calls made meanwhile", async () => {
    const { table, heard } = await mount(STAGED);
    const counts = await Promise.all(
      [
        [3, 5],
        [1, 4],
      ].map((dice) => table.roll(dice).then(() => heard.length)),
    );
    expect(counts).to.eql([5, 8]);
    expect(ofType(heard, 'roll').map(({ seat, dice }) => [seat, dice])).to.eql([
      [0, [3, 5]],
      [1, [1, 4]],
    ]);
  });

  it('rejects impossible dice, changing nothing', async () => {
    const { table } = await mount(STAGED);
    const { state } = table;
    for (const dice of [[0, 1], [1], [1, 2, 3], '35', ['3', '5']])
      expect(await outcomeOf(table.roll(dice))).to.equal('bad-dice');
    expect(table.state).to.equal(state);
  });

  it('rejects when no throw is due', async () => {
    const { table } = await mount(`${STAGED} chips="1"`);
    expect(await Promise.all([table.roll(), table.roll()].map(outcomeOf))).to.eql(['resolved', 'wrong-phase']);
    expect(await outcomeOf(table.roll())).to.equal('wrong-phase');
    expect(await outcomeOf((await mount('deal="draft"')).table.roll())).to.equal('wrong-phase');
  });

  it('sees attributes set earlier in the same task', async () => {
    const { table } = await mount('speed="instant" humans="all"');
    table.variant = 'three-dice';
    await table.roll([1, 1, 1]);
    expect(table.state.seats[0].chips).to.equal(7);
  });
});

describe('pick(), claim() and nextRound()', () => {
  it('make their moves, and refuse those that are not due', async () => {
    const { table, heard } = await mount(
      'variant="claim" deal="draft" players="2" humans="all" chips="1" rounds="2" speed="instant"',
    );
    expect(await outcomeOf(table.pick(7))).to.equal('bad-pick');
    for (const face of [1, 2, 3, 4, 5, 6]) await table.pick(face);
    await table.roll([1, 3]);
    expect(await outcomeOf(table.claim(1))).to.equal('bad-claim');
    expect(() => table.nextRound()).to.throw('not due');
    await table.claim(0);
    expect(typesOf(heard).slice(-2)).to.eql(['pay', 'win']);
    table.nextRound();
    expect(table.state).to.include({ round: 2, phase: 'draft', turn: 1 });
  });
});

describe('newGame()', () => {
  it('rejects pending rolls, and lets no turn of the old game arrive late', async () => {
    const clock = useClock();
    const { table, heard } = await mount();
    const outcomes = [table.roll(), table.roll()].map(outcomeOf);
    await clock.tick(100);
    table.newGame();
    await clock.tick(10_000);
    expect(await Promise.all(outcomes)).to.eql(['AbortError', 'AbortError']);
    expect(typesOf(heard)).to.eql(['deal', 'turn', 'deal', 'turn']);
  });

  it("is safe inside a listener: the old game's remaining events are dropped", async () => {
    const { table, heard } = await mount(STAGED);
    table.addEventListener('roll', () => table.newGame());
    await table.roll();
    expect(typesOf(heard).slice(2)).to.eql(['roll', 'deal', 'turn']);
    expect(table.state.rolls).to.equal(0);
  });

  it("gives a seed's first game, whether it is called before or after the element is added", async () => {
    const { parent, table } = await mount('seed="early"');
    for (const order of [
      ['newGame', 'add'],
      ['add', 'newGame'],
    ]) {
      const fresh = Object.assign(document.createElement('help-your-neighbor'), { seed: 'early' });
      for (const step of order) {
        if (step === 'add') parent.append(fresh);
        else fresh.newGame();
      }
      expect(fresh.state).to.eql(table.state);
    }
  });

  it('deals once when it follows a change to the set-up', async () => {
    const { table, heard } = await mount();
    table.chips = 3;
    table.newGame();
    await table.updateComplete;
    expect(ofType(heard, 'deal')).to.have.length(2);
  });
});

describe('events', () => {
  it('cross shadow roots, after the table shows the result', async () => {
    const { table, parent } = await mount(STAGED);
    parent.attachShadow({ mode: 'open' }).append(table);
    // Read inside the listener: a promise's callback could run after a late render.
    let shown;
    document.addEventListener('roll', () => (shown = message(table)), { once: true });
    await table.roll([3, 5]);
    expect(shown).to.contain('rolled 8');
  });

  it('that a listener causes also wait until the table shows them', async () => {
    const { table } = await mount(`${STAGED} chips="1" rounds="2"`);
    let shown;
    table.addEventListener('win', () => table.nextRound());
    table.addEventListener('deal', () => (shown = message(table)));
    await table.roll();
    expect(shown).to.equal('Ana rolls first.');
  });

  it('carry copies: changing a detail changes nothing', async () => {
    const { table } = await mount(STAGED);
    table.addEventListener('roll', ({ detail }) => detail.dice.fill(6));
    await table.roll([3, 5]);
    table.requestUpdate();
    await table.updateComplete;
    expect(message(table)).to.contain('rolled 8');
    expect(() => (table.state.seats[0].chips = 1)).to.throw(TypeError);
  });

  it('let a listener call roll() and keep their order', async () => {
    const { table, heard } = await mount(`${STAGED} chips="2"`);
    table.addEventListener('turn', () => table.roll());
    table.roll();
    await nextEvent(table, 'win');
    expect(typesOf(heard).join(' ')).to.match(/^deal turn (roll pay turn )+roll pay win$/);
  });
});

describe('leaving the page', () => {
  it('in mid-roll settles its promises and stops its timers; the same game goes on when it is back', async () => {
    const clock = useClock();
    const { table, parent, heard } = await mount('seed="away"');
    const pending = [table.roll(), table.roll()].map(outcomeOf);
    await clock.tick(500);
    table.remove();
    await clock.tick(10_000);
    expect(await Promise.all(pending)).to.eql(['resolved', 'AbortError']);
    expect(table.state.rolls).to.equal(1);
    expect(clock.timers()).to.equal(0);
    expect(await outcomeOf(table.roll())).to.equal('AbortError');
    parent.append(table);
    await clock.tick(10_000);
    expect(table.state.rolls).to.equal(4);
    expect(ofType(heard, 'deal').length).to.equal(1);
  });

  it('keeps a throw going when it is only moved', async () => {
    const { table, parent } = await mount(STAGED);
    const rolled = table.roll();
    parent.append(table);
    expect(await outcomeOf(rolled)).to.equal('resolved');
  });

  it('holds back the rest of a throw when a listener removes it', async () => {
    const { table, parent, heard } = await mount(`${STAGED} chips="1"`);
    table.addEventListener('roll', () => table.remove());
    await table.roll();
    expect(heard.at(-1).type).to.equal('roll');
    parent.append(table);
    await table.updateComplete;
    expect(typesOf(heard).slice(-2)).to.eql(['pay', 'win']);
  });

  it('goes on, styled, when adopted into an iframe', async () => {
    const { table, parent } = await mount(STAGED);
    await table.roll();
    const frame = document.createElement('iframe');
    await new Promise((resolve) => parent.append(Object.assign(frame, { srcdoc: '<p></p>', onload: resolve })));
    frame.contentDocument.body.append(table);
    await table.roll();
    expect(table.state.rolls).to.equal(2);
    expect(table.offsetHeight).to.equal(560);
  });
});
