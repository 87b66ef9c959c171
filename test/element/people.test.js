import { expect } from '@open-wc/testing';
import {
  LEOS,
  PAIR,
  SET,
  letWin,
  namesAt,
  openPanel,
  reachNextRound,
  reload,
  seat,
  tallyOf,
} from '../support/family.js';
import { choose, click, control, mount, savedGamesOf, type } from '../support/table.js';

const CORRECT = 'Correct the names';
const BACK = 'Back to this page’s game';

/** A table between two games, whose first seat has won twice, and whose second once. */
async function afterThreeGames(players) {
  const { table } = await mount(`players="${players}" ${PAIR} chips="2"`);
  for (const winner of [0, 0, 1]) {
    await click(table, 'New game');
    await letWin(table, winner);
  }
  return table;
}

describe('Start this game', () => {
  it("starts a game for other people, and leaves a family's set and points to that family", async () => {
    const { table } = await mount('players="Mia, Leo, Grandma" humans="all" speed="instant" panels="all" rounds="3"');
    await reachNextRound(table);
    const { state } = table;
    await seat(table, ['Sam', 'Kit', 'Joe']);
    expect(table.state).to.deep.include({ round: 1, rolls: 0, scores: [0, 0, 0] });
    expect(await tallyOf(table)).to.eql({ Sam: 0, Kit: 0, Joe: 0 });
    await click(table, 'Saved games');
    await click(table, /^Continue: Mia/);
    expect(table.state).to.eql(state);
    expect(await tallyOf(table)).to.eql({ Mia: 1, Leo: 0, Grandma: 0 });
  });

  for (const [name, newcomer] of [
    ['Tom', 'Mom'],
    ['Grandma', 'Grandpa'],
  ]) {
    it(`gives ${newcomer} none of ${name}'s wins, in a game or between two`, async () => {
      const table = await afterThreeGames(`${name}, Leo`);
      await seat(table, [newcomer]);
      await table.roll();
      expect(await tallyOf(table)).to.eql({ [newcomer]: 0, Leo: 1 });
      await seat(table, [name]);
      expect(await tallyOf(table)).to.eql({ [name]: 2, Leo: 1 });
    });
  }
});

describe(CORRECT, () => {
  it('is there only once a name or a character differs', async () => {
    const { table } = await mount(`${SET} open="settings"`);
    await choose(table, 'Rounds', '5');
    await click(table, 'Add a person');
    await type(table, 'Seat 3', 'Joe');
    await type(table, 'Seat 1', 'Mia ');
    expect(control(table, CORRECT)).to.equal(undefined);
    await click(table, 'Fox: change character');
    expect(control(table, CORRECT)).not.to.equal(undefined);
  });

  it('takes the wins along between two games, whatever the spelling', async () => {
    const table = await afterThreeGames('Mai, Leo');
    await seat(table, ['Maia', 'Grandpa'], CORRECT);
    expect(table.state.phase).to.equal('over');
    await click(table, 'New game');
    expect(await tallyOf(table)).to.eql({ Maia: 2, Grandpa: 1 });
  });

  for (const button of [CORRECT, 'Start this game']) {
    it(`leaves people who swap seats their own wins, by ${button}`, async () => {
      const table = await afterThreeGames('Mia, Leo');
      await seat(table, ['Leo', 'Mia'], button);
      expect(namesAt(table)).to.eql(['Leo', 'Mia']);
      expect(await tallyOf(table)).to.eql({ Leo: 1, Mia: 2 });
    });
  }

  it('gives nobody the wins of one who has left, when another moves into that seat', async () => {
    const table = await afterThreeGames('Mia, Leo');
    await seat(table, ['Leo', 'Sam'], CORRECT);
    expect(await tallyOf(table)).to.eql({ Leo: 1, Sam: 0 });
    await seat(table, ['Mia']);
    expect(await tallyOf(table)).to.eql({ Mia: 2, Sam: 0 });
  });

  it('leaves each seat its wins when a slip gives two the same name, and when that is mended', async () => {
    const table = await afterThreeGames('Mia, Leo');
    await seat(table, ['Leo'], CORRECT);
    expect(await tallyOf(table)).to.eql({ Leo: 2, 'Leo 2': 1 });
    await seat(table, ['Leon'], CORRECT);
    expect(await tallyOf(table)).to.eql({ Leon: 2, Leo: 1 });
  });

  it('reaches the saved games, so that no win goes to the old name', async () => {
    const table = await afterThreeGames('Mai, Leo');
    await click(table, 'New game');
    await table.roll(LEOS);
    await click(table, 'New game');
    await seat(table, ['Maia'], CORRECT);
    await click(table, 'Saved games');
    await click(table, /^Continue: Maia.*1 roll/);
    await letWin(table, 0);
    expect(await tallyOf(table)).to.eql({ Maia: 3, Leo: 1 });
  });

  it('asks before it adds two names’ wins together', async () => {
    const table = await afterThreeGames('Mia, Leo');
    await seat(table, ['Sam']);
    await letWin(table, 0);
    await seat(table, ['Mia'], CORRECT);
    expect(table.shadowRoot.textContent).to.contain('Mia already has wins here');
    await click(table, 'Keep them apart');
    expect(await tallyOf(table)).to.eql({ Sam: 1, Leo: 1 });
    await seat(table, ['Mia'], CORRECT);
    await click(table, CORRECT);
    expect(await tallyOf(table)).to.eql({ Mia: 3, Leo: 1 });
  });

  it('changes only the names, by their rows, and leaves the other choices in Settings', async () => {
    const table = await afterThreeGames('Mia, Leo');
    await openPanel(table, 'Settings');
    for (const name of ['Add a person', 'Remove Mia']) await click(table, name);
    await seat(table, ['Leon', 'Joe'], CORRECT);
    expect(namesAt(table)).to.eql(['Mia', 'Leon']);
    expect(control(table, CORRECT)).to.equal(undefined);
    await seat(table, ['Leonie'], CORRECT);
    await click(table, 'Start this game');
    expect(await tallyOf(table)).to.eql({ Leonie: 1, Joe: 0 });
  });

  it('is not offered for names that were typed over those of another game', async () => {
    const { table } = await mount(SET);
    await table.roll();
    await seat(table, ['Sam', 'Kit']);
    await openPanel(table, 'Settings');
    await type(table, 'Seat 1', 'Samuel');
    await click(table, 'Saved games');
    await click(table, /^Continue: Mia/);
    await openPanel(table, 'Settings');
    expect(control(table, CORRECT)).to.equal(undefined);
  });
});

describe('a family that set itself up, and comes back', () => {
  const PAGE = `${PAIR} chips="2"`;

  async function comeBack(play = (table) => letWin(table, 0)) {
    const first = await mount(PAGE);
    await seat(first.table, ['Sam', 'Kit']);
    await play(first.table);
    return reload(first, PAGE);
  }

  for (const [when, play, wins] of [
    ['a finished game', undefined, 1],
    ['an unfinished one', (table) => table.roll(), 0],
  ]) {
    it(`keeps its seats at New game, after ${when}`, async () => {
      const { table } = await comeBack(play);
      await click(table, 'New game');
      expect(table.state.rolls).to.equal(0);
      expect(await tallyOf(table)).to.eql({ Sam: wins, Kit: 0 });
      expect(await savedGamesOf(table)).to.have.length(1);
    });
  }

  it('is not told that it left a game unfinished, if it never began one', async () => {
    const { table } = await comeBack(() => {});
    expect(namesAt(table)).to.eql(['Sam', 'Kit']);
    expect(table.shadowRoot.textContent).not.to.contain('unfinished');
  });

  it("does not change what a script's newGame() and state give", async () => {
    const { table } = await comeBack();
    expect(table.state.setup.players).to.eql(['Mia', 'Leo']);
    table.newGame();
    await table.updateComplete;
    expect(namesAt(table)).to.eql(['Mia', 'Leo']);
  });

  it("keeps its names when somebody tries Real dice in the page's game", async () => {
    const second = await comeBack();
    for (const name of ['Settings', BACK, 'Settings', 'Real dice', 'Real dice']) await click(second.table, name);
    const { table } = await reload(second, PAGE);
    for (const name of ['New game', 'Settings', 'Start this game']) await click(table, name);
    expect(await tallyOf(table)).to.eql({ Sam: 1, Kit: 0 });
  });

  it("keeps the real dice that it ticked in the page's game, at New game", async () => {
    const first = await mount(PAGE);
    await first.table.roll();
    for (const name of ['Settings', 'Real dice']) await click(first.table, name);
    const { table } = await reload(first, PAGE);
    await click(table, 'New game');
    expect([table.mode, table.state.rolls]).to.eql(['real-dice', 0]);
  });

  it("goes back to the page's game for good, and still finds its names in Settings, and its wins", async () => {
    const second = await comeBack();
    for (const name of ['Settings', BACK]) await click(second.table, name);
    expect(namesAt(second.table)).to.eql(['Mia', 'Leo']);
    const { table } = await reload(second, PAGE);
    for (const name of ['New game', 'Settings']) await click(table, name);
    expect(namesAt(table)).to.eql(['Mia', 'Leo']);
    expect([control(table, BACK), control(table, CORRECT)]).to.eql([undefined, undefined]);
    await click(table, 'Start this game');
    expect(await tallyOf(table)).to.eql({ Sam: 1, Kit: 0 });
  });
});
