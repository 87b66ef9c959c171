import { expect } from '@open-wc/testing';
import sinon from 'sinon';
import { readCode } from '../../dist/help-your-neighbor.js';
import {
  all,
  click,
  control,
  isReady,
  message,
  mount,
  nextEvent,
  ofType,
  panel,
  part,
  parts,
  tap,
  textOf,
  until,
  useClock,
} from '../support/table.js';

const tapRoll = (table) => tap(part(table, 'button'));

describe('quick taps', () => {
  for (const speed of ['slow', 'normal', 'fast', 'instant']) {
    it(`at ${speed} do not throw for two people`, async () => {
      const clock = useClock();
      const { table } = await mount(`players="Mia, Leo" humans="all" speed="${speed}"`);
      tapRoll(table);
      await (speed === 'instant' ? nextEvent(table, 'roll') : undefined);
      for (const gap of [200, 200]) {
        await clock.tick(gap);
        tapRoll(table);
      }
      await clock.tick(5000);
      expect(table.state.rolls).to.equal(1);
      expect(isReady(part(table, 'button'))).to.equal(true);
    });
  }

  it('four a second leave the result in sight for a second before the next game', async () => {
    const clock = useClock();
    const { table, heard } = await mount('variant="counters" players="Mia, Leo" humans="all" chips="2" dice="1+4,2+3"');
    let sinceWin = 0;
    while (ofType(heard, 'deal').length < 2) {
      tapRoll(table);
      await clock.tick(250);
      if (table.state.phase === 'over') sinceWin += 250;
    }
    // The result takes 2.2 seconds to come.
    expect(sinceWin).to.be.at.least(3200);
  });
});

describe('a claim', () => {
  const CLAIM = 'variant="claim" dice="1+5, 5+6"';

  it('shows its time running out, outshines Roll, and marks a miss at the seat', async () => {
    const clock = useClock();
    const { table } = await mount(CLAIM);
    await click(table, 'Roll');
    await clock.tick(500);
    expect(getComputedStyle(all(table, '.time-left')[0]).animationDuration).to.equal('5s');
    await clock.tick(5500);
    expect(textOf(part(table, 'seat'))).to.contain('Missed');

    const people = (await mount(`${CLAIM} humans="all" speed="instant"`)).table;
    const accent = getComputedStyle(part(people, 'button')).backgroundColor;
    await people.roll();
    expect(getComputedStyle(part(people, 'claim')).backgroundColor).to.equal(accent);
    expect(getComputedStyle(part(people, 'button')).backgroundColor).not.to.equal(accent);
  });

  for (const [answer, misses] of [
    ['Claim: You', 0],
    ['Go on', 1],
  ]) {
    it(`can have no time limit, and then waits for ${answer}`, async () => {
      const clock = useClock();
      const { table, heard } = await mount(CLAIM);
      for (const name of ['No time limit', 'Roll']) await click(table, name);
      await clock.tick(20_000);
      expect(table.state.rolls).to.equal(1);
      await click(table, answer);
      await clock.tick(1500);
      expect(table.state.rolls).to.be.at.least(2);
      expect(ofType(heard, 'miss')).to.have.length(misses);
    });
  }

  it('stops its clock in a hidden tab', async () => {
    const clock = useClock();
    const { table } = await mount(CLAIM);
    const hidden = sinon.stub(Document.prototype, 'hidden');
    const hide = (isHidden) => {
      hidden.get(() => isHidden);
      document.dispatchEvent(new Event('visibilitychange'));
    };
    await click(table, 'Roll');
    await clock.tick(1000);
    hide(true);
    await clock.tick(20_000);
    hide(false);
    await clock.tick(4000);
    expect(table.state.rolls).to.equal(1);
    await clock.tick(1500);
    expect(table.state.rolls).to.equal(2);
  });
});

describe('real dice', () => {
  const enter = async (table, ...faces) => {
    for (const face of faces) await click(table, `${face}`);
  };

  it('take a tap a die, for every seat, with the usual events', async () => {
    const { table, heard } = await mount('mode="real-dice" variant="three-dice"');
    expect(table.state.setup.humans).to.equal(4);
    expect(control(table, 'Roll')).to.equal(undefined);
    await enter(table, 2, 2, 6, 1, 4);
    expect(ofType(heard, 'roll').map(({ dice }) => dice)).to.eql([[2, 2, 6]]);
    expect(part(table, 'dice').getAttribute('aria-label')).to.equal('1 and 4');
  });

  it('take back a die, a throw and a win with Undo', async () => {
    const { table } = await mount('mode="real-dice" variant="counters" players="2" chips="2"');
    expect(isReady(control(table, 'Undo'))).to.equal(false);
    await enter(table, 6);
    await click(table, 'Undo');
    await enter(table, 1, 2);
    expect(table.state.winners).to.eql([0]);
    await click(table, 'Undo');
    expect(table.state).to.include({ phase: 'playing', rolls: 0 });
    expect(parts(table, 'face').every(isReady)).to.equal(true);
  });

  it("go back with Undo to the person's own last throw, tap after tap", async () => {
    const { table } = await mount('mode="real-dice" players="3" humans="1" speed="instant"');
    for (const rolls of [3, 6]) {
      await enter(table, 3, 4);
      await until(() => table.state.rolls === rolls && !table.isUpdatePending);
    }
    for (const rolls of [3, 0, 0]) {
      await click(table, 'Undo');
      expect(table.state).to.include({ rolls, turn: 0 });
    }
  });

  it('keep every tool in its place at a win', async () => {
    for (const width of [300, 375, 900]) {
      const { table } = await mount(`mode="real-dice" chips="1" style="width: ${width}px"`);
      const places = () => all(table, '.tool').map(({ offsetLeft, offsetTop }) => [offsetLeft, offsetTop]);
      const before = places();
      await enter(table, 3, 4);
      expect(control(table, 'Play again')).not.to.equal(undefined);
      expect(places()).to.eql(before);
    }
  });

  for (const deal of ['balanced', 'draft']) {
    it(`leave the roll-off to the people, who say who starts (${deal})`, async () => {
      const { table, heard } = await mount(
        `mode="real-dice" first="highest-roll" players="Mia, Leo, Sam" deal="${deal}" seed="off" open="log"`,
      );
      const first = (table.state.first + 1) % 3;
      expect(message(table)).to.contain('Who rolled highest?');
      expect([...parts(table, 'current'), ...parts(table, 'face').filter(isReady)]).to.eql([]);
      expect(panel(table)).to.equal('');
      await click(table, ['Mia', 'Leo', 'Sam'][first]);
      expect(table.state.turn).to.equal(first);
      if (deal !== 'draft') expect(heard.at(-1)).to.include({ type: 'turn', seat: first });
      expect(readCode(table.code).state).to.deep.include({ first, rollOff: [] });
      await (deal === 'draft' ? click(table, 'Pick 7') : enter(table, 3, 4));
      expect(heard.find(({ type }) => type === 'pick' || type === 'roll')).to.include({ seat: first });
    });
  }

  it('leave a computer to throw its own', async () => {
    const { table } = await mount('mode="real-dice" players="2" humans="1" speed="instant"');
    await enter(table, 3, 4);
    expect(await nextEvent(table, 'roll')).to.include({ seat: 1, count: 2 });
  });
});
