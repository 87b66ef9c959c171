import { expect } from '@open-wc/testing';
import sinon from 'sinon';
import { DAY, LEOS, MIAS, PAIR, SET } from '../support/family.js';
import { letWin, namesAt, openPanel, reachNextRound, reload, seat, tallyOf, throwAll } from '../support/family.js';
import { all, choose, click, control, fillStorage, mount, panel, savedGamesOf, storedKeys } from '../support/table.js';
import { textOf } from '../support/table.js';
import { openTab } from '../support/tabs.js';

const ONE_THROW = `${PAIR} chips="1"`;
const setClock = (time) => (Date.now.returns ? Date.now : sinon.stub(Date, 'now')).returns(time);
const onDevice = () => ({ ...localStorage });

/** Sam has won the first round of a set that he and Kit set up, and the page has been left. */
async function leaveOwnSet(attributes = SET) {
  const { table, parent } = await mount(attributes);
  await seat(table, ['Sam', 'Kit']);
  await reachNextRound(table);
  parent.remove();
  return table.state;
}

async function winGames(table, count, dice) {
  for (let games = 0; games < count; games++) {
    table.newGame();
    await table.roll(dice);
  }
}

describe('the clock', () => {
  it("decides only whether the page's game is offered, or waits under Saved games", async () => {
    const start = Date.now();
    let visit = await mount(SET);
    await visit.table.roll(MIAS);
    const stored = onDevice();
    for (const [days, isOffered] of [
      [29, true],
      [31, false],
      [365, false],
      [-365, true],
      [0, true],
    ]) {
      setClock(start + days * DAY);
      visit = await reload(visit, SET);
      expect(!!control(visit.table, 'Continue'), `${days}`).to.equal(isOffered);
      expect(await savedGamesOf(visit.table)).to.have.length(isOffered ? 0 : 1);
      expect(onDevice()).to.eql(stored);
    }
  });

  for (const button of ['Start', 'New game']) {
    it(`leaves a family its seats, its wins and its set after a holiday, and ${button} deals to them`, async () => {
      const state = await leaveOwnSet();
      setClock(Date.now() + 40 * DAY);
      const { table } = await mount(SET);
      expect(await tallyOf(table)).to.eql({ Sam: 1, Kit: 0 });
      expect(table.state.setup.players).to.eql(['Mia', 'Leo']);
      await click(table, button);
      expect(table.state).to.deep.include({ round: 1, rolls: 0, setup: state.setup });
      await click(table, 'Saved games');
      await click(table, /^Continue/);
      expect(table.state).to.eql(state);
    });
  }

  it('loses no game that was played while it was years behind', async () => {
    setClock(DAY);
    await leaveOwnSet();
    sinon.restore();
    const { table } = await mount(SET);
    expect(await savedGamesOf(table)).to.eql(['Sam and Kit · Two dice · Round 2 of 3 · 1 roll']);
  });
});

it("thirty other tables, played at or only given sound, take nothing of a family's", async () => {
  await leaveOwnSet(`id="kitchen" ${SET}`);
  const stored = onDevice();
  for (let number = 1; number <= 30; number++) {
    const { table, parent } = await mount(`id="table-${number}" ${SET}`);
    await (number % 2 ? table.roll() : click(table, 'Sound'));
    parent.remove();
  }
  expect(onDevice()).to.include(stored);
  expect(storedKeys('saved')).to.have.length(Object.keys(stored).length + 30);
});

describe('an entry with a sound code', () => {
  for (const damage of [
    { saved: 'x' },
    { saved: -1 },
    { saved: undefined },
    { id: 7 },
    { id: '' },
    { id: undefined },
  ]) {
    it(`is offered with ${Object.entries(damage)[0].map(String).join(' as ')}, and goes on as one game`, async () => {
      const first = await mount(SET);
      await first.table.roll(MIAS);
      const [key] = storedKeys('saved');
      localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage[key]), ...damage }));
      const { table } = await reload(first, SET);
      await click(table, 'Continue');
      await table.roll(MIAS);
      await click(table, 'New game');
      expect(await savedGamesOf(table)).to.eql(['Mia and Leo · Two dice · Round 1 of 3 · 2 rolls']);
    });
  }
});

describe('the tally', () => {
  it('keeps every win beyond the last hundred in few entries, and those follow a corrected name', async () => {
    const first = await mount(ONE_THROW);
    await winGames(first.table, 30, LEOS);
    await winGames(first.table, 110, MIAS);
    expect(storedKeys('saved').filter((key) => key.includes(':result:'))).to.have.length(101);
    await seat(first.table, ['Mia', 'Leon'], 'Correct the names');
    const { table } = await reload(first, ONE_THROW);
    expect(await tallyOf(table)).to.eql({ Mia: 110, Leon: 30 });
  });

  it('lets a win be undone in a set that has waited through a hundred other games', async () => {
    const { table } = await mount(SET);
    await reachNextRound(table);
    await openPanel(table, 'Settings');
    await choose(table, 'Rounds', '1');
    await choose(table, 'Chips', '1');
    await click(table, 'Start this game');
    for (let games = 0; games < 105; games++) {
      table.newGame();
      await letWin(table, 1);
    }
    await click(table, 'Saved games');
    await click(table, /^Continue.*Round 2/);
    for (let moves = 0; moves < 2; moves++) await table.undo();
    expect(await tallyOf(table)).to.eql({ Mia: 0, Leo: 105 });
  });

  it('loses and doubles nothing when the device is too full to add up the earlier wins', async () => {
    const first = await mount(ONE_THROW);
    await winGames(first.table, 100, MIAS);
    const stored = Object.keys(localStorage);
    fillStorage();
    await winGames(first.table, 5, LEOS);
    for (const key of Object.keys(localStorage))
      if (!key.includes(':saved:') && !stored.includes(key)) localStorage.removeItem(key);
    await winGames(first.table, 1, LEOS);
    expect(await tallyOf((await reload(first, ONE_THROW)).table)).to.eql({ Mia: 100, Leo: 6 });
  });

  it('counts a game once, as it first ended, if two tabs finish it differently', async () => {
    const attributes = `${PAIR} chips="2"`;
    const first = await openTab(attributes);
    await throwAll(first.table, MIAS, LEOS);
    const second = await openTab(attributes);
    await click(second.table, 'Continue');
    await first.table.roll(MIAS);
    await second.table.roll(LEOS);
    expect(second.table.state.winners).to.eql([1]);
    await first.reload();
    expect(await tallyOf(first.table)).to.eql({ Mia: 1, Leo: 0 });
  });
});

describe('Record', () => {
  it('clears the tally once the reader is sure, and nothing else', async () => {
    await leaveOwnSet();
    const { table } = await mount(`${SET} open="record"`);
    for (const name of ['Clear the tally', 'Keep it', 'Clear the tally']) await click(table, name);
    expect(await tallyOf(table)).to.eql({ Sam: 1, Kit: 0 });
    await click(table, 'Clear the tally');
    expect(await tallyOf(table)).to.eql({ Sam: 0, Kit: 0 });
    await click(table, 'Continue');
    expect(table.state.scores).to.eql([1, 0]);
  });

  it('forgets this table once the reader is sure, under every set-up, and no other table', async () => {
    await leaveOwnSet(`id="other" ${SET}`);
    const others = onDevice();
    await leaveOwnSet(`chips="5" ${SET}`);
    await leaveOwnSet();
    const { table } = await mount(`${SET} open="record"`);
    for (const name of ['Continue', 'Sound']) await click(table, name);
    const stored = onDevice();
    await click(table, 'Forget this table');
    expect(onDevice()).to.eql(stored);
    await click(table, 'Forget this table');
    await click(table, 'Settings');
    expect(onDevice()).to.eql(others);
    expect([...namesAt(table), control(table, 'Seat 1').value]).to.eql(['Mia', 'Leo', 'Mia']);
    expect(control(table, 'Sound').getAttribute('aria-checked')).to.equal('false');
  });
});

describe('Saved games', () => {
  it('puts back a game that was removed, even the only one, and after more play', async () => {
    const { table } = await mount(SET);
    await reachNextRound(table);
    const stored = onDevice();
    for (const name of ['New game', 'Saved games', /^Remove/]) await click(table, name);
    expect(await savedGamesOf(table)).to.eql([]);
    await table.roll(MIAS);
    await click(table, /^Put back/);
    expect(onDevice()).to.include(stored);
    expect(await savedGamesOf(table)).to.have.length(1);
  });

  for (const [attributes, throws, score] of [
    [SET, [MIAS, MIAS, MIAS, MIAS], 'Score: Mia 1 · Leo 0'],
    [`${PAIR} chips="3"`, [LEOS], 'Left: Mia 3 chips · Leo 2 chips'],
    [ONE_THROW, [LEOS], 'Leo wins'],
  ]) {
    it(`says "${score}"`, async () => {
      const { table } = await mount(attributes);
      await throwAll(table, ...throws);
      for (const name of ['New game', 'Saved games']) await click(table, name);
      expect(panel(table)).to.contain(score);
    });
  }

  it('tells the reader, by eye and by ear, which game made way for a sixth', async () => {
    const { table } = await mount(`${PAIR} chips="9"`);
    const notices = () => all(table, 'p').filter((line) => textOf(line).includes('made way'));
    for (const rolls of [3, 2, 4, 5, 6, 1]) {
      expect(notices()).to.eql([]);
      await click(table, 'New game');
      await throwAll(table, ...Array(rolls).fill(MIAS));
    }
    expect(notices().map(textOf)).to.eql(
      Array(2).fill('This table keeps 5 unfinished games, so this one has made way: Mia and Leo · Two dice · 2 rolls.'),
    );
    await click(table, 'Close');
    expect(notices().map((line) => !!line.closest('[aria-live]'))).to.eql([true]);

    await savedGamesOf(table);
    await click(table, /^Put back: .*2 rolls/);
    expect(await savedGamesOf(table)).to.include('Mia and Leo · Two dice · 2 rolls');
    expect(control(table, /^Put back: .*3 rolls/)).not.to.equal(undefined);
  });
});
