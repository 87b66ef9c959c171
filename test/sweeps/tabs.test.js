// A model of what a reader would be sorry to lose, checked against three tabs that share one device.
import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import sinon from 'sinon';
import { readCode } from '../../dist/help-your-neighbor.js';
import { all, click, control, mount, savedGamesOf, storedKeys, tap } from '../support/table.js';
import { openTab } from '../support/tabs.js';

const SET = 'players="Mia, Leo" humans="all" speed="instant" chips="3" rounds="2" deal="even"';
const LIMIT = 5;

/** Its `trail` is its throws as text, so that an earlier position is the start of a later one. */
function gameOf(code) {
  const { rounds, state } = readCode(code);
  const throws = rounds.map(({ moves }) => moves.map(({ dice }) => dice.join('')));
  return {
    trail: throws.map((round) => round.join('')).join('/'),
    reach: state.round * 1000 + throws.flat().length,
    isFinished: state.phase === 'over' && state.round === 2,
  };
}

const gamesOnDevice = () =>
  storedKeys('saved')
    .filter((key) => key.includes(':game:'))
    .map((key) => JSON.parse(localStorage.getItem(key)))
    .map(({ id, code }) => ({ id, ...gameOf(code) }));

const leadsTo = (game, later) => game.id === later.id && later.trail.startsWith(game.trail);

/** One for each way that a game has been taken. */
const furthest = (games) =>
  games.filter(
    (game, at) => !games.some((other, otherAt) => leadsTo(game, other) && (other.trail !== game.trail || otherAt < at)),
  );

/** Every game that was on the device is still there, or has been played on, unless there is a reason. */
function checkNothingLost(model, isExcused) {
  const now = gamesOnDevice();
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

/** `act` may give the test by which a game that has gone is excused. */
const command = (name, act, ...values) =>
  fc.tuple(fc.nat(2), ...values).map(([index, ...given]) => ({
    check: () => true,
    toString: () => `tab ${index}: ${name} ${given.join(' ')}`,
    async run(model, tabs) {
      const isExcused = await act(tabs[index], model, ...given);
      await tabs[index].table.updateComplete;
      checkNothingLost(model, isExcused ?? (() => false));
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

const undo = command('undo', async ({ table }) => {
  const { trail } = gameOf(table.code);
  if (trail) await table.undo();
  // Undo rewrites the tab's own entry, which may be some moves behind if storage was full.
  return (game, lost) => lost.length === 1 && trail.startsWith(game.trail);
});

const COMMANDS = (link) => [
  roll,
  roll,
  roll,
  roll,
  undo,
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

it('no game leaves the device but by ending, by Remove or by the limit, whatever three tabs do', async function () {
  this.timeout(180_000);
  const friend = await mount(`save="none" ${SET}`);
  await friend.table.roll([1, 1]);
  const seen = new Set();
  let model;
  const refuseWhileFull = ({ Storage }) => {
    const { setItem } = Storage.prototype;
    sinon.stub(Storage.prototype, 'setItem').callsFake(function (...entry) {
      if (model?.isFull) throw new DOMException('Full', 'QuotaExceededError');
      setItem.apply(this, entry);
    });
  };
  const tabs = [
    await openTab(SET, refuseWhileFull),
    await openTab(SET, refuseWhileFull),
    await openTab(SET, refuseWhileFull),
  ];
  const commands = fc.commands(COMMANDS(`#hyn-1=${friend.table.code}`), { maxCommands: 70, size: 'max' });

  await fc.assert(
    fc.asyncProperty(commands, async (run) => {
      for (const { table } of tabs) table.remove();
      localStorage.clear();
      model = { games: [], isFull: false, seen };
      for (const tab of tabs) await tab.reload();
      await fc.asyncModelRun(() => ({ model, real: tabs }), run);
    }),
    { seed: 7, numRuns: 12, endOnFailure: true },
  );
  expect([...seen]).to.have.members(['the limit', 'two ways', 'an ending']);
});
