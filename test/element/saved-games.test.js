import { expect } from '@open-wc/testing';
import sinon from 'sinon';
import { DAY, LEOS, MIAS, PAIR, SET, reachNextRound, reload, tallyOf, throwAll } from '../support/family.js';
import { SAVED_TABLE_FORMAT_1 } from '../support/surface.js';
import {
  all,
  choose,
  click,
  control,
  fillStorage,
  mount,
  nextEvent,
  ofType,
  panel,
  part,
  savedGamesOf,
  storedKeys,
  tap,
  textOf,
  type,
} from '../support/table.js';
import { openTab } from '../support/tabs.js';

describe('a set in its second round', () => {
  const comesBack = async (tab, state) => {
    await tab.reload();
    await click(tab.table, 'Saved games');
    await click(tab.table, /^Continue: Mia and Leo · Two dice · Round 2 of 3 · 1 roll$/);
    expect(tab.table.state).to.eql(state);
  };

  it('outlives a roll in a forgotten tab', async () => {
    const forgotten = await openTab(SET);
    await forgotten.table.roll(MIAS);
    const tab = await openTab(SET);
    await click(tab.table, 'Continue');
    await reachNextRound(tab.table);
    await forgotten.table.roll(LEOS);
    await comesBack(tab, tab.table.state);
  });

  const distractions = {
    'New game at the offer': async (tab) => {
      await tab.reload();
      await click(tab.table, 'New game');
    },
    'New game in play, which asks nothing': (tab) => click(tab.table, 'New game'),
    "a script's newGame()": (tab) => tab.table.newGame(),
    "a friend's link": async (tab) => {
      const friend = await mount('save="none" players="Sam, Kim"');
      await tab.reload(`#hyn-1=${friend.table.code}`);
      expect(tab.table.state.seats[0].name).to.equal('Sam');
    },
    'Start this game': async (tab) => {
      for (const name of ['Settings', 'Add a person', 'Start this game']) await click(tab.table, name);
    },
  };
  for (const [name, distract] of Object.entries(distractions)) {
    it(`outlives ${name}, and a move`, async () => {
      const tab = await openTab(SET);
      await reachNextRound(tab.table);
      const { state } = tab.table;
      await distract(tab);
      await tab.table.roll();
      expect(tab.table.state.round).to.equal(1);
      await comesBack(tab, state);
    });
  }
});

describe('Saved games', () => {
  it('is there only while there is another game, with or without other panels', async () => {
    const { table, heard, parent } = await mount(`panels="none" ${SET}`);
    await table.roll(MIAS);
    expect(control(table, 'Saved games')).to.equal(undefined);
    await click(table, 'New game');
    await throwAll(table, LEOS, LEOS);
    await click(table, 'Saved games');
    expect(panel(table)).to.contain(new Date().getFullYear());
    await click(table, /^Continue/);
    expect(ofType(heard, 'restore')).to.eql([{ type: 'restore', reason: 'resume', round: 1, rolls: 1 }]);
    expect(await savedGamesOf(table)).to.eql(['Mia and Leo · Two dice · Round 1 of 3 · 2 rolls']);
    await click(table, /^Remove/);
    expect(storedKeys('saved')).to.have.length(1);
    const again = await reload({ parent }, `panels="none" ${SET}`);
    expect(control(again.table, 'Saved games')).to.equal(undefined);
  });

  for (const [ways, second, games] of [
    ['took different ways', [LEOS], 2],
    ['left one behind', [MIAS], 1],
    ['left one where it was', [], 1],
  ]) {
    it(`has ${games} of a game that two tabs ${ways}`, async () => {
      const first = await openTab(SET);
      await first.table.roll(MIAS);
      const other = await openTab(SET);
      await click(other.table, 'Continue');
      await throwAll(first.table, MIAS, MIAS);
      await throwAll(other.table, ...second);
      await first.reload();
      await click(first.table, 'New game');
      expect(await savedGamesOf(first.table)).to.have.length(games);
      expect(await savedGamesOf(first.table)).to.include('Mia and Leo · Two dice · Round 1 of 3 · 3 rolls');
    });
  }

  it('drops, for a sixth, the game that has got least far, however old the others are', async () => {
    const { table } = await mount(`${PAIR} chips="9" rounds="3"`);
    for (let round = 1; round < 3; round++) await reachNextRound(table);
    for (const rolls of [4, 2, 5, 3, 1]) {
      table.newGame();
      await throwAll(table, ...Array(rolls).fill(MIAS));
    }
    table.newGame();
    const progress = (await savedGamesOf(table)).map((game) => game.split('Round ')[1]);
    expect(progress).to.eql([
      '1 of 3 · 1 roll',
      '1 of 3 · 3 rolls',
      '1 of 3 · 5 rolls',
      '1 of 3 · 4 rolls',
      '3 of 3 · 1 roll',
    ]);
  });

  it('drops none of five for games that are set up and never begun', async () => {
    const { table } = await mount(SET);
    for (let games = 0; games < 5; games++) {
      table.newGame();
      await table.roll(MIAS);
    }
    for (let games = 0; games < 2; games++) {
      for (const name of ['Settings', 'Add a person', 'Start this game']) await click(table, name);
    }
    expect(await savedGamesOf(table)).to.eql(Array(5).fill('Mia and Leo · Two dice · Round 1 of 3 · 1 roll'));
  });

  it("gets no game that the page's autoplay began by itself", async () => {
    const { table } = await mount(`${SET} autoplay`);
    await nextEvent(table, 'roll');
    expect(storedKeys('saved')).to.eql([]);
    table.autoplay = false;
    await table.roll();
    expect(storedKeys('saved').filter((key) => key.includes(':game:'))).to.have.length(1);
  });

  it('has the latest finished game, so that a wrong throw of real dice can be undone after a reload', async () => {
    const attributes = `${PAIR} mode="real-dice" chips="1"`;
    const first = await mount(attributes);
    await first.table.roll(LEOS);
    first.table.newGame();
    await first.table.roll(MIAS);
    const { table } = await reload(first, attributes);
    expect(textOf(part(table, 'result'))).to.contain('Mia wins');
    expect(table.state.rolls).to.equal(0);
    for (const name of ['Undo', 'Record']) await click(table, name);
    expect(table.state.phase).to.equal('playing');
    expect(panel(table)).to.match(/Mia ?0 ?Leo ?1/);
  });
});

describe('where no game is saved', () => {
  it('Start this game asks before it drops one under way, and the form waits', async () => {
    const { table } = await mount(`${SET} save="record"`);
    await table.roll(MIAS);
    for (const name of ['Settings', 'Add a person', 'Start this game', 'Keep playing']) await click(table, name);
    expect(table.state.rolls).to.equal(1);
    await click(table, 'Start this game');
    tap(all(table, '.prompt button').at(-1));
    expect(table.state.seats).to.have.length(3);
  });
});

describe('a family', () => {
  it('has its wins counted across a reload', async () => {
    const attributes = `${PAIR} chips="1"`;
    const first = await mount(attributes);
    await first.table.roll(MIAS);
    const { table } = await reload(first, attributes);
    await table.roll(MIAS);
    expect(textOf(part(table, 'result'))).to.contain('2 wins so far');
  });

  it('finds its own people and tally after a finished game, and plays again with them', async () => {
    const attributes = 'chips="1" speed="instant" panels="all" open="settings"';
    const first = await mount(attributes);
    await type(first.table, 'Seat 1', 'Mia');
    for (const name of ['Computer', 'Start this game']) await click(first.table, name);
    await first.table.roll();
    const { table } = await reload(first, attributes);
    expect(part(table, 'seat').getAttribute('aria-label')).to.equal('Mia');
    expect(textOf(part(table, 'result'))).to.contain('1 win so far');
    expect(await savedGamesOf(table)).to.have.length(1);
    await click(table, 'Play again');
    expect(table.state).to.deep.include({ rolls: 0, setup: first.table.state.setup });
  });

  for (const when of ['in play', 'on offer']) {
    it(`switches to real dice and back in a set that is ${when}, and it goes on`, async () => {
      const first = await mount(SET);
      await reachNextRound(first.table);
      const { state } = first.table;
      const { table } = when === 'in play' ? first : await reload(first, SET);
      for (const name of ['Settings', 'Real dice']) await click(table, name);
      expect([table.state, !!part(table, 'face')]).to.eql([state, true]);
      await click(table, 'Real dice');
      expect([table.state, !!part(table, 'face')]).to.eql([state, false]);
      expect(await savedGamesOf(table)).to.eql([]);
    });

    it(`corrects a name in a set that is ${when}, and keeps its place and its wins`, async () => {
      const first = await mount(SET);
      await reachNextRound(first.table);
      const renaming = when === 'in play' ? first : await reload(first, SET);
      await click(renaming.table, 'Settings');
      await type(renaming.table, 'Seat 1', 'Maria');
      expect(panel(renaming.table)).to.contain('the game goes on');
      await click(renaming.table, 'Correct the names');
      expect(renaming.table.state).to.deep.include({ round: 2, rolls: 1, scores: [1, 0] });

      const { table } = await reload(renaming, `${SET} open="record"`);
      await click(table, 'Continue');
      expect(table.state).to.eql(renaming.table.state);
      expect(panel(table)).to.match(/Maria ?1 ?Leo ?0/);
      expect(await savedGamesOf(table)).to.eql([]);
    });
  }

  it("goes on with the author's staged throws after a name is corrected, and a reload", async () => {
    const attributes = `${SET} dice="1+1, 6+5, 1+2, 6+4"`;
    const first = await mount(attributes);
    await first.table.roll();
    await click(first.table, 'Settings');
    await type(first.table, 'Seat 1', 'Maria');
    await click(first.table, 'Correct the names');
    const { table, heard } = await reload(first, attributes);
    await click(table, 'Continue');
    await throwAll(table, undefined, undefined, undefined);
    expect(ofType(heard, 'roll').map(({ dice }) => dice.join('+'))).to.eql(['6+5', '1+2', '6+4']);
  });

  it('sees the throws of round 1 under "Are the dice fair?" after Continue', async () => {
    const first = await mount(`${SET} open="odds"`);
    await reachNextRound(first.table);
    const seen = (table) => all(table, '[part=panel] table tr').map(textOf);
    const before = seen(first.table);
    const { table } = await reload(first, `${SET} open="odds"`);
    await click(table, 'Continue');
    expect(seen(table)).to.eql(before).and.have.length(12);
  });
});

describe('the same page', () => {
  async function isOfferedAt(address, attributes = SET) {
    const here = location.href;
    history.replaceState(null, '', address);
    const { table, parent } = await mount(attributes).finally(() => history.replaceState(null, '', here));
    const isOffered = !!control(table, 'Continue');
    if (!isOffered) await table.roll();
    parent.remove();
    return isOffered;
  }

  for (const [begun, reopened, isSame] of [
    ['/article?utm_source=news', '/article', true],
    ['/article/', '/article/index.html?anything=new', true],
    ['/app#/rules?fbclid=1', '/app#/rules', true],
    ['/article', '/other', false],
    ['/app#/rules', '/app#/odds', false],
  ]) {
    it(`is${isSame ? '' : ' not'} at ${begun} and ${reopened}`, async () => {
      await isOfferedAt(begun);
      expect(await isOfferedAt(reopened)).to.equal(isSame);
    });
  }

  for (const [name, value] of [
    ['id', 'next'],
    ['chips', '7'],
  ]) {
    it(`is the new one for a table that a framework reuses with another ${name}`, async () => {
      const here = location.href;
      const { table, parent } = await mount(PAIR);
      history.replaceState(null, '', '/next');
      table.setAttribute(name, value);
      await table.roll().finally(() => history.replaceState(null, '', here));
      parent.remove();
      expect(await isOfferedAt('/next', `${PAIR} ${name}="${value}"`)).to.equal(true);
    });
  }

  it('keeps apart the set-ups that its queries show', async () => {
    const visit = async () => [await isOfferedAt('/?p=12'), await isOfferedAt('/?p=13', PAIR)];
    expect([await visit(), await visit()]).to.eql([
      [false, false],
      [true, true],
    ]);
  });
});

describe('a saved table of format 1', () => {
  const { path, attributes, time, key, text } = SAVED_TABLE_FORMAT_1;
  const here = location.href;
  beforeEach(() => {
    sinon.stub(Date, 'now').returns(time + 1000);
    localStorage.setItem(key, text);
    history.replaceState(null, '', `${path}?utm_source=news`);
  });
  afterEach(() => history.replaceState(null, '', here));

  it('moves, with its last set-up, to keys that an earlier release never tidies', async () => {
    const { table } = await reload(await mount(attributes), `${attributes} panels="all" open="settings"`);
    expect(storedKeys('table')).to.eql([]);
    expect(table.speed).to.equal('fast');
    await click(table, 'New game');
    expect(table.state.setup.players).to.eql(['Mia', 'Leo']);
    expect(control(table, 'Seat 2').value).to.equal('Leo');
    expect(await savedGamesOf(table)).to.eql(['Mia and Leo · Two dice · 2 rolls']);
  });

  it('stays where it is, and still opens, while storage is full', async () => {
    fillStorage();
    const { table } = await mount(attributes);
    await click(table, 'Continue');
    expect(table.state.rolls).to.equal(2);
    expect(localStorage.getItem(key)).to.equal(text);
  });

  it('moves whole after a year too', async () => {
    Date.now.returns(time + 365 * DAY);
    const { table } = await mount(attributes);
    expect(await tallyOf(table)).to.eql({ Mia: 0, Leo: 1 });
    expect(await savedGamesOf(table)).to.eql(['Mia and Leo · Two dice · 2 rolls']);
  });

  it('does not undo a later choice, if an earlier release writes it again', async () => {
    const first = await mount(attributes);
    await choose(first.table, 'Speed', 'Slow');
    localStorage.setItem(key, text);
    const { table } = await reload(first, `${attributes} open="record"`);
    expect(table.speed).to.equal('slow');
    expect(panel(table)).to.match(/Mia ?0 ?Leo ?1/);
  });

  it("has each of its set's wins taken back by an undo", async () => {
    const first = await mount(`id="kitchen" ${SET}`);
    await reachNextRound(first.table);
    const [, author] = /(\w+):game:/.exec(
      storedKeys('saved').find((name) => localStorage[name].includes(first.table.code)),
    );
    first.parent.remove();
    localStorage.clear();
    const game = { code: first.table.code, id: 'old', own: false, tally: [['Mia', 3]] };
    localStorage.setItem(key, JSON.stringify({ version: 1, saved: time, author, choices: {}, game }));
    const { table } = await mount(`id="kitchen" ${SET} open="record"`);
    await click(table, 'Continue');
    expect(panel(table)).to.match(/Mia ?3/);
    for (let undone = 0; undone < 2; undone++) await table.undo();
    expect(panel(table)).to.match(/Mia ?2/);
  });
});
