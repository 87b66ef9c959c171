import { expect } from '@open-wc/testing';
import sinon from 'sinon';
import { longMatch } from '../support/long-match.js';
import { STAGED, all, click, mount, nextEvent, ofType, panel, parts, textOf, until } from '../support/table.js';

const lines = (table) => all(table, 'li > :last-child').map(textOf);

describe('panels', () => {
  it('are closed until asked for, one at a time', async () => {
    const { table } = await mount();
    expect(parts(table, 'tab').map(textOf)).to.eql(['Rules', 'Log', 'Odds', 'Record']);
    expect(parts(table, 'panel')).to.eql([]);
    for (const name of ['Log', 'Rules']) await click(table, name);
    expect(parts(table, 'tab').map((tab) => tab.getAttribute('aria-expanded'))).to.eql([
      'true',
      'false',
      'false',
      'false',
    ]);
    await click(table, 'Rules');
    expect(parts(table, 'panel')).to.eql([]);
  });

  it('close quietly when the page takes away the one that the reader opened', async () => {
    const { table, heard } = await mount();
    await click(table, 'Log');
    table.panels = ['odds'];
    await table.updateComplete;
    expect(parts(table, 'panel')).to.eql([]);
    expect(ofType(heard, 'configerror')).to.eql([]);
  });

  it('are those that the author lists', async () => {
    expect(parts((await mount('panels="Odds, log"')).table, 'tab').map(textOf)).to.eql(['Log', 'Odds']);
    expect(parts((await mount('panels="none"')).table, 'tab')).to.eql([]);
  });
});

describe('the log', () => {
  it('starts with the hands dealt, and has a line for every throw', async () => {
    const { table } = await mount(`${STAGED} chips="5 2 5 5" open="log"`);
    for (const dice of [
      [3, 5],
      [4, 4],
    ])
      await table.roll(dice);
    expect(lines(table)).to.eql([
      'Dealt: You 4 7 12 / Ana 3 8 10 / Ben 5 6 11 / Cara 2 9.',
      'You roll first.',
      'You rolled 8. Ana owns 8 and pays a chip.',
      'Ana rolled 8. Ana owns 8 and pays a chip. Ana wins the pot of 2 chips!',
    ]);
  });

  it('shows the roll-off', async () => {
    const { table } = await mount('first="highest-roll" players="2" open="log"');
    expect(lines(table)[0]).to.match(/^Roll-off: You \d+ \/ Ana \d+/);
  });

  it('stays bounded over thousands of rolls, and marks the gap', async () => {
    const { table } = await mount(`game="${longMatch(1880).code}" speed="instant"`);
    while (table.state.rolls < 2000) await table.roll();
    table.open = 'log';
    await table.updateComplete;
    expect(lines(table).length).to.be.within(200, 303);
    expect(lines(table)[0]).to.contain('Dealt');
    expect(lines(table)[2]).to.equal('…');
  });
});

describe('the odds panel', () => {
  const chances = (table) => all(table, '.chance-row > .strong').map(textOf);
  const settled = (table) => until(() => !/Working it out|As it stood/.test(panel(table)));

  it("shows each seat's exact chance and pace", async () => {
    const { table } = await mount(`${STAGED} open="odds"`);
    await settled(table);
    expect(chances(table)).to.eql(['28.8%', '28.8%', '41.4%', '1.0%']);
    expect(panel(table)).to.contain('one step closer every 7.2 rolls').and.contain('exactly');
  });

  it('charts the whole game, even if opened late, and counts the dice', async () => {
    const { table } = await mount(STAGED);
    for (let rolls = 0; rolls < 6; rolls++) await table.roll([3, 4]);
    await click(table, 'Odds');
    await until(() => all(table, '.trend polyline')[0].points.numberOfItems === 7);
    expect(all(table, '.trend svg')[0].getAttribute('aria-label')).to.match(
      /^You from 28.8% to 9\d.\d%, Ana from 28.8% to/,
    );
    expect([...all(table, '.numbers tr')[6].cells].map(textOf)).to.eql(['7', '6', '16.7%', 'You', '6', '1']);
  });

  it('charts a long game from its first roll to its last, in evenly spaced steps, after an undo too', async () => {
    const { table } = await mount(`${STAGED} chips="99" open="odds"`);
    const steps = () =>
      [...all(table, '.trend polyline')[0].points].map(({ x }) => Math.round((x / 100) * table.state.rolls));
    // The chart lags behind the game while odds are being worked out.
    const caughtUp = () => until(() => steps().length === 27 && steps().at(-1) === table.state.rolls);
    const everyFourth = Array.from({ length: 26 }, (_, index) => 4 * index);
    for (let rolls = 0; rolls < 102; rolls++) await table.roll([1 + (rolls % 6), 3]);
    await caughtUp();
    expect(steps()).to.eql([...everyFourth, 102]);
    await table.undo();
    await caughtUp();
    expect(steps()).to.eql([...everyFourth, 101]);
  });

  it('marks simulated odds as approximate, and gives the chance to lose under pay-roller', async () => {
    const { table } = await mount(`${STAGED} rules="pay-roller" chips="3" open="odds"`);
    await settled(table);
    expect(panel(table)).to.contain('Chance to lose').and.contain('Approximate');
    const percents = chances(table).map((chance) => Number(/^≈(\d+)%$/.exec(chance)[1]));
    expect(percents.reduce((a, b) => a + b)).to.be.closeTo(100, 2);
    expect(Math.max(...percents)).to.equal(percents[2]);
    expect(panel(table)).to.contain('Give or take 1%');
  });

  it('shows equal chances as equal, and says that they are rounded and that a shared win is split', async () => {
    const { table } = await mount('variant="counters" players="6" open="odds"');
    await settled(table);
    expect(chances(table)).to.eql(Array(6).fill('16.7%'));
    expect(panel(table)).to.contain('rounded').and.contain('A shared win is split');
  });

  it('shows no certainty while a claim is open, and says what it assumes', async () => {
    const { table } = await mount(
      'variant="counters" rules="claim" players="2" chips="2" dice="1+2, 4+5" open="odds" humans="all" speed="instant"',
    );
    await table.roll();
    await settled(table);
    expect(chances(table)).to.eql(['>99.9%', '<0.1%']);
    expect(panel(table)).to.contain('assumes that everyone claims');
    await table.claim(0);
    await settled(table);
    expect(chances(table)).to.eql(['100.0%', '0.0%']);
  });

  it('gives ranges, which hold the truth, where the sample is small', async () => {
    const { table } = await mount('rules="pay-roller" players="6" chips="99" deal="even" seed="range" open="odds"');
    await settled(table);
    for (const range of chances(table)) expect(100 / 6).to.be.within(...range.split('–').map(parseFloat));
  });

  it('keeps its last figures, marked as such, while a card game races on', async () => {
    const { table } = await mount('variant="cards" seed="race" speed="instant" open="odds"');
    await settled(table);
    const seen = [];
    table.addEventListener('roll', () =>
      seen.push({ first: chances(table)[0], isMarked: panel(table).includes('As it stood after roll') }),
    );
    table.autoplay = true;
    await nextEvent(table, 'win');
    expect(seen.filter(({ first }) => first === '…')).to.eql([]);
    expect(seen[0].isMarked).to.equal(true);
  });

  it('carries its tally of throws across games, and takes back one that is undone', async () => {
    const { table } = await mount(`${STAGED} open="odds"`);
    await table.roll([3, 4]);
    table.newGame();
    for (let rolls = 0; rolls < 2; rolls++) await table.roll([3, 4]);
    await table.undo();
    expect(panel(table)).to.contain('Seen: 2');
  });

  it('works in slices while open, and not at all while closed', async () => {
    const { table } = await mount('variant="pay-roller" chips="99" deal="even" humans="all" speed="instant"');
    // The clock is read only to end a slice.
    const now = sinon.spy(performance, 'now');
    table.open = 'odds';
    await table.updateComplete;
    expect(panel(table).includes('Working it out')).to.equal(true);
    expect(now.callCount > 1).to.equal(true);
    table.open = 'none';
    await table.updateComplete;
    now.resetHistory();
    await table.roll();
    expect(now.callCount).to.equal(0);
  });
});

describe('the rules panel', () => {
  it('tells the very game in force, with its terms', async () => {
    expect(panel((await mount('open="rules"')).table))
      .to.contain('win the pot')
      .and.contain('36 rolls');
    const payRoller = panel((await mount('open="rules" variant="pay-roller" deal="draft" rounds="3"')).table);
    expect(payRoller).to.contain('you lose').and.contain('Pick numbers').and.contain('3 rounds').and.not.contain('pot');
    expect(panel((await mount('open="rules" variant="keep-seven"')).table))
      .to.contain('costs nothing')
      .and.not.contain('costs the roller');
  });
});
