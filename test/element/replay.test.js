import { expect } from '@open-wc/testing';
import { HANDS, all, click, control, mount, nextPaint, ofType, part, tap, until, useClock } from '../support/table.js';

const SIX_MOVES = `mode="figure" ${HANDS} dice="1+1, 1+2, 1+3, 1+4, 1+5, 1+6"`;
/** At the normal speed. */
const ONE_MOVE_MS = 1370;

describe('a figure', () => {
  it('has Play only if it has more than a few moves', async () => {
    expect(control((await mount('mode="figure" dice="1+1, 1+2, 1+3"')).table, 'Play')).to.equal(undefined);
    expect(control((await mount(SIX_MOVES)).table, 'Play')).not.to.equal(undefined);
  });

  it('plays nothing unasked, plays to its end, and from there starts again', async () => {
    const { tick, timers } = useClock();
    const { table, heard } = await mount(`${SIX_MOVES} autoplay`);
    await tick(3000);
    expect(table.state.rolls).to.equal(0);
    await click(table, 'Play');
    await tick(12_000);
    expect(ofType(heard, 'roll').map(({ total }) => total)).to.eql([2, 3, 4, 5, 6, 7]);
    expect(timers()).to.equal(0);
    await click(table, 'Play');
    await tick(ONE_MOVE_MS);
    expect(table.state.rolls).to.equal(1);
  });

  for (const [speed, rolls] of [
    ['slow', 2],
    ['normal', 3],
    ['fast', 6],
  ]) {
    it(`makes ${rolls} moves in three seconds at speed="${speed}"`, async () => {
      const { tick } = useClock();
      const { table } = await mount(`${SIX_MOVES} speed="${speed}"`);
      await click(table, 'Play');
      await tick(3000);
      expect(table.state.rolls).to.equal(rolls);
    });
  }

  for (const [press, act, rolls] of [
    ['Pause', (table) => click(table, 'Pause'), 1],
    ['Next', (table) => click(table, 'Next'), 2],
    ['Back', (table) => click(table, 'Back'), 0],
    ['a tab', (table) => click(table, 'Rules'), 1],
    ['the felt', (table) => tap(part(table, 'felt')), 1],
    ["a script's move", (table) => table.roll(), 2],
  ]) {
    it(`stops playing at ${press}`, async () => {
      const { tick } = useClock();
      const { table } = await mount(`${SIX_MOVES} panels="rules"`);
      await click(table, 'Play');
      await act(table);
      await tick(4000);
      expect([table.state.rolls, !!control(table, 'Play')]).to.eql([rolls, true]);
    });
  }

  it('lingers on a caption for long enough to read it', async () => {
    const { tick } = useClock();
    const { table } = await mount(`${SIX_MOVES} speed="fast"`);
    table.innerHTML = '<p slot="step-1">Cara owns the 2, which hardly ever comes up.</p>';
    await click(table, 'Play');
    await tick(3500);
    expect(table.state.rolls).to.equal(1);
    await tick(1500);
    expect(table.state.rolls).to.equal(2);
  });

  it('stops playing out of sight, even with the focus, and does not go on by itself', async () => {
    const { table } = await mount(`${SIX_MOVES} speed="slow"`);
    all(table, '.replay')[0].focus();
    await click(table, 'Play');
    table.style.translate = '0 -200vh';
    await until(() => control(table, 'Play'), nextPaint);
    expect(table.state.rolls).to.be.below(6);
    table.style.translate = '';
    await nextPaint().then(nextPaint);
    expect(control(table, 'Pause')).to.equal(undefined);
  });
});
