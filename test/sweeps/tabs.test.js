// A model of what a reader would be sorry to lose, checked against three tabs that share one device.
import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import sinon from 'sinon';
import { readCode } from '../../dist/help-your-neighbor.js';
import { DAY, openPanel, seat, tallyOf } from '../support/family.js';
import { all, click, control, mount, savedGamesOf, storedKeys, tap, textOf } from '../support/table.js';
import { openTab } from '../support/tabs.js';

const SET = 'players="Mia, Leo" humans="all" speed="instant" chips="3" rounds="2" deal="even" panels="all"';
const LIMIT = 5;
/** Some differ by a letter or two, and are still different people. */
const NAMES = ['Mia', 'Maia', 'Leo', 'Tom', 'Mom'];

/** Its `trail` is its throws as text, so that an earlier position is the start of a later one. */
function gameOf(code) {
  const { rounds, state } = readCode(code);
  const throws = rounds.map(({ moves }) => moves.map(({ dice }) => dice.join('')));
  return {
    trail: throws.map((round) => round.join('')).join('/'),
    names: `${state.setup.players}`,
    reach: state.round * 1000 + throws.flat().length,
    isFinished: state.phase === 'over' && state.round === 2,
  };
}

const entriesOf = (model, kind) =>
  storedKeys('saved')
    .filter((key) => key.includes(kind) && !(key in model.crowd))
    .map((key) => ({ key, ...JSON.parse(localStorage.getItem(key)) }));

/** A game with no move has nothing to lose. */
const gamesOnDevice = (model) =>
  entriesOf(model, ':game:')
    .map(({ id, code }) => ({ id, ...gameOf(code) }))
    .filter(({ trail }) => trail);

const leadsTo = (game, later) =>
  game.id === later.id && game.names === later.names && later.trail.startsWith(game.trail);

/** One for each way that a game has been taken. */
const furthest = (games) =>
  games.filter(
    (game, at) => !games.some((other, otherAt) => leadsTo(game, other) && (other.trail !== game.trail || otherAt < at)),
  );

/** Every game that was on the device is still there, or has been played on, unless there is a reason. */
function checkNothingLost(model, isExcused) {
  const now = gamesOnDevice(model);
  const unfinished = furthest(now).filter(({ isFinished }) => !isFinished);
  const lost = furthest(model.games).filter((game) => !now.some((later) => leadsTo(game, later)));
  for (const game of lost) {
    const hasEnded = game.isFinished && now.some(({ isFinished }) => isFinished);
    const isOverLimit =
      unfinished.length === LIMIT && unfinished.filter(({ reach }) => reach >= game.reach).length >= LIMIT - 1;
    expect(hasEnded || isOverLimit || isExcused(game, lost), `lost ${game.trail}`).to.equal(true);
    if (isOverLimit && !game.isFinished) model.seen.add('the limit');
  }
  expect(unfinished.length).to.be.at.most(LIMIT);
  if (new Set(unfinished.map(({ id }) => id)).size < unfinished.length) model.seen.add('two ways');
  if (now.some(({ isFinished }) => isFinished)) model.seen.add('an ending');
  model.games = now;
}

/** A win stays on the device, under its name, unless the reader has just said otherwise. */
function checkWinsKept(model) {
  const now = new Map(entriesOf(model, ':result:').map(({ key, wins }) => [key, wins.map(([name]) => name)]));
  for (const [key, names] of model.results) {
    if (model.mayErase?.(key) && !now.has(key)) continue;
    const expected = names.map((name) => model.corrections?.get(name) ?? name);
    expect(now.get(key), key).to.eql(expected);
    if (`${expected}` !== `${names}`) model.seen.add('a win that followed a name');
  }
  Object.assign(model, { results: now, mayErase: undefined, corrections: undefined });
  expect({ ...localStorage }).to.include(model.crowd);
}

/** `act` may give the test by which a game that has gone is excused. */
const command = (name, act, ...values) =>
  fc.tuple(fc.nat(2), ...values).map(([index, ...given]) => ({
    check: () => true,
    toString: () => `tab ${index}: ${name} ${given.join(' ')}`,
    async run(model, tabs) {
      const isExcused = await act(tabs[index], model, ...given);
      await tabs[index].table.updateComplete;
      checkNothingLost(model, isExcused ?? (() => false));
      checkWinsKept(model);
    },
  }));

async function pressIfThere(table, name) {
  if (control(table, name)) await click(table, name);
}

async function pressInList({ table }, label, row) {
  await savedGamesOf(table);
  const buttons = all(table, `[aria-label^="${label}: "]`);
  if (buttons.length) tap(buttons[row % buttons.length]);
}

const face = fc.integer({ min: 1, max: 6 });

const roll = command(
  'roll',
  async ({ table }, model, throws) => {
    for (const dice of throws) {
      if (table.state.phase === 'over') table[table.state.round === 1 ? 'nextRound' : 'newGame']();
      await table.roll(dice);
      checkNothingLost(model, () => false);
      const { trail } = gameOf(table.code);
      if (model.isFull) expect(table.shadowRoot.textContent).to.contain('could not be saved');
      else expect(model.games.some((game) => game.trail.startsWith(trail))).to.equal(true);
    }
  },
  fc.array(fc.tuple(face, face), { minLength: 1, maxLength: 4 }),
);

const undo = command('undo', async ({ table }, model) => {
  const { trail } = gameOf(table.code);
  const [id] = table.gameId.split('-');
  model.mayErase = (key) => key.includes(id);
  if (trail) await table.undo();
  // Undo rewrites the tab's own entry, which may be some moves behind if storage was full.
  return (game, lost) => lost.length === 1 && trail.startsWith(game.trail);
});

const twoNames = fc.shuffledSubarray(NAMES, { minLength: 2, maxLength: 2 });

/** What a full device refused is written later, so these wait for room, and each change has one cause. */
const whileNotFull = (act) => (tab, model, value) => (model.isFull ? undefined : act(tab, model, value));

const correct = command(
  'correct the names',
  whileNotFull(async ({ table }, model, names) => {
    const before = all(table, '.seat .name').map(textOf);
    if (`${before}` === `${names}`) return;
    await openPanel(table, 'Settings');
    // On a page's game that nobody has begun, Settings shows the family that played last.
    if (control(table, 'Seat 1').value !== before[0] || control(table, 'Seat 2').value !== before[1]) return;
    await seat(table, names, 'Correct the names');
    if (control(table, 'Keep them apart')) await click(table, 'Correct the names');
    const pairs = before.map((name, index) => [name, names[index]]);
    model.corrections = new Map(pairs.filter(([old, name]) => !names.includes(old) && !before.includes(name)));
    const { corrections } = model;
    return (game) =>
      [names, game.names.split(',').map((name) => corrections.get(name) ?? name)].some((renamed) =>
        gamesOnDevice(model).some((later) => leadsTo({ ...game, names: `${renamed}` }, later)),
      );
  }),
  twoNames,
);

const readTally = command(
  'reload, and read the tally',
  whileNotFull(async (tab, model) => {
    await tab.reload();
    const firstEndings = new Map(
      entriesOf(model, ':result:')
        .sort((a, b) => b.saved - a.saved || (a.key < b.key ? -1 : 1))
        .map(({ key, wins }) => [key.split('-').slice(0, -2).join(), wins.map(([name]) => name)]),
    );
    const winners = [...firstEndings.values()].flat();
    for (const [name, wins] of Object.entries(await tallyOf(tab.table))) {
      expect(wins, name).to.equal(winners.filter((winner) => winner === name).length);
    }
  }),
);

const crowd = command(
  'play at ten other tables',
  whileNotFull(async ({ table }, model) => {
    for (let count = 0; count < 10; count++) {
      const known = { ...localStorage };
      table.insertAdjacentHTML(
        'afterend',
        `<help-your-neighbor id="other-${++model.tables}" ${SET}></help-your-neighbor>`,
      );
      const other = table.nextElementSibling;
      await other.updateComplete;
      await other.roll();
      other.remove();
      for (const key of storedKeys('saved')) if (!(key in known)) model.crowd[key] = localStorage[key];
    }
    if (model.tables > 20) model.seen.add('a crowd');
  }),
);

const COMMANDS = (link) => [
  roll,
  roll,
  roll,
  roll,
  undo,
  correct,
  readTally,
  crowd,
  command('start this game', ({ table }, _, names) => seat(table, names), twoNames),
  command(
    'move the clock',
    (tab, model, days) => {
      model.clockError = days * DAY;
    },
    fc.constantFrom(-4000, -40, 0, 40, 400),
  ),
  command('put back', (tab, _, row) => pressInList(tab, 'Put back', row), fc.nat(5)),
  command('reload', (tab) => tab.reload()),
  command('reload and continue', (tab) => tab.reload().then(() => pressIfThere(tab.table, 'Continue'))),
  command('open a link', (tab) => tab.reload(link)),
  command('new game', ({ table }) => click(table, 'New game')),
  command('continue from the list', (tab, _, row) => pressInList(tab, 'Continue', row), fc.nat(5)),
  command(
    'remove',
    async (tab, _, row) => {
      await pressInList(tab, 'Remove', row);
      return (game, lost) => lost.length === 1;
    },
    fc.nat(5),
  ),
  command(
    'fill storage, or empty it',
    (tab, model, isFull) => {
      model.isFull = isFull;
    },
    fc.constantFrom(true, false, false),
  ),
];

it("no game or win leaves the device, or changes hands, but by the reader's act or a stated limit", async function () {
  this.timeout(180_000);
  const friend = await mount(`save="none" ${SET}`);
  await friend.table.roll([1, 1]);
  const seen = new Set();
  let model;
  const followModel = ({ Storage, Date: TabsDate }) => {
    sinon.stub(TabsDate, 'now').callsFake(() => Date.now() + (model?.clockError ?? 0));
    const { setItem } = Storage.prototype;
    sinon.stub(Storage.prototype, 'setItem').callsFake(function (...entry) {
      if (model?.isFull) throw new DOMException('Full', 'QuotaExceededError');
      setItem.apply(this, entry);
    });
  };
  const tabs = [await openTab(SET, followModel), await openTab(SET, followModel), await openTab(SET, followModel)];
  const commands = fc.commands(COMMANDS(`#hyn-1=${friend.table.code}`), { maxCommands: 100, size: 'max' });

  await fc.assert(
    fc.asyncProperty(commands, async (run) => {
      for (const { table } of tabs) table.remove();
      localStorage.clear();
      model = { games: [], results: new Map(), crowd: {}, tables: 0, isFull: false, seen };
      for (const tab of tabs) await tab.reload();
      await fc.asyncModelRun(() => ({ model, real: tabs }), run);
    }),
    { seed: 7, numRuns: 12, endOnFailure: true, includeErrorInReport: true },
  );
  expect([...seen]).to.have.members(['the limit', 'two ways', 'an ending', 'a crowd', 'a win that followed a name']);
});
