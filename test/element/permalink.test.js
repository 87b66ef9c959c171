import { expect, fixture } from '@open-wc/testing';
import sinon from 'sinon';
import { MIAS, SET, reachNextRound, seat, tallyOf } from '../support/family.js';
import { SAVED_TABLE_FORMAT_1, SAVED_TABLE_FORMAT_2 } from '../support/surface.js';
import { click, control, copyLink, fillStorage, savedGamesOf, storedKeys } from '../support/table.js';

const here = location.href;
let page;
afterEach(() => history.replaceState(null, '', here));

const OLDER = `permalink="/older/" ${SET}`;
const NEWER = `permalink="/newer/" ${SET}`;
const COUNTERS =
  'variant="counters" players="Sam, Kit" humans="all" speed="instant" panels="all" chips="1" hands="1 / 2"';

/** Leaves the page that was open, for one with these tables. */
async function visit(address, ...tables) {
  page?.replaceChildren();
  history.replaceState(null, '', address);
  page = await fixture(
    `<div>${tables.map((text) => `<help-your-neighbor ${text}></help-your-neighbor>`).join('')}</div>`,
  );
  for (const table of page.children) await table.updateComplete;
  return [...page.children];
}

const offersIn = (tables) => tables.map((table) => !!control(table, 'Continue'));
const rollsIn = (tables) => tables.map(({ state }) => state.rolls);

describe('a table with a permalink', () => {
  it('has the same games on the front page, under a newer post, and beside a widget in its own post', async () => {
    const [table] = await visit('/', OLDER);
    await table.roll(MIAS);
    expect(offersIn(await visit('/', NEWER, OLDER))).to.eql([false, true]);
    expect(offersIn(await visit('/older/?utm_source=news', SET, OLDER))).to.eql([false, true]);
    expect(offersIn(await visit('/2026/page/2', `permalink="${location.origin}/older" ${SET}`))).to.eql([true]);
  });

  it('is told from others by its query, its site, and its id or its number there', async () => {
    const tables = ['/?p=1', '/?p=1', '/?p=12', '//example.org/?p=1'].map((link) => `permalink="${link}" ${SET}`);
    tables.push(`id="game" ${OLDER}`, `id="game" ${NEWER}`);
    for (const played of tables.keys()) {
      localStorage.clear();
      await (await visit('/', ...tables))[played].roll(MIAS);
      const offers = offersIn(await visit('/archive', NEWER, ...tables)).slice(1);
      expect(offers).to.eql(tables.map((_, index) => index === played));
    }
  });

  it('gives links to that address, which open on it alone, wherever it stands', async () => {
    const [, , table] = await visit('/', NEWER, OLDER, OLDER);
    await table.roll(MIAS);
    const link = await copyLink(table);
    const { hash } = new URL(link);
    expect(link).to.equal(`${location.origin}/older/${hash}`);
    expect(document.querySelector(hash)).to.equal(null);
    expect(rollsIn(await visit(link, SET, SET, OLDER, OLDER))).to.eql([0, 0, 0, 1]);
    expect(rollsIn(await visit(`/${hash}`, NEWER, NEWER, OLDER, OLDER))).to.eql([0, 0, 0, 1]);
    expect(rollsIn(await visit(`/newer/${hash}`, NEWER, NEWER, OLDER))).to.eql([0, 1, 0]);
  });

  it('still opens the links from before it had one, by its position', async () => {
    const [, table] = await visit('/older/', SET, SET);
    await table.roll(MIAS);
    for (const link of [await copyLink(table), `/older/#hyn-2=${table.code}`]) {
      expect(rollsIn(await visit(link, SET, OLDER, OLDER))).to.eql([0, 1, 0]);
    }
  });
});

describe('a table that gains a permalink', () => {
  it('adopts its games, people and wins, and leaves those of another set-up for their own table', async () => {
    const [older] = await visit('/', SET);
    await seat(older, ['Ada', 'Bo']);
    await reachNextRound(older);
    await (await visit('/', COUNTERS))[0].roll(MIAS);

    const [table] = await visit('/', OLDER);
    await click(table, 'Continue');
    expect(table.state).to.eql(older.state);
    expect(await tallyOf(table)).to.eql({ Ada: 1, Bo: 0 });
    const [counters] = await visit('/', `permalink="/counters/" ${COUNTERS}`);
    expect(await tallyOf(counters)).to.eql({ Sam: 1, Kit: 0 });
    expect(await savedGamesOf(counters)).to.have.length(1);
  });

  it('adopts once: a newer post gets none of it, and later games at that address stay there', async () => {
    await (await visit('/', SET))[0].roll(MIAS);
    expect(offersIn(await visit('/', OLDER))).to.eql([true]);
    expect(offersIn(await visit('/', NEWER, OLDER))).to.eql([false, true]);
    await (await visit('/', SET))[0].roll(MIAS);
    expect(await savedGamesOf((await visit('/', OLDER))[0])).to.eql([]);
    expect(offersIn(await visit('/', SET))).to.eql([true]);
  });

  it("finds its own page's game from the front page", async () => {
    await (await visit('/older/', SET))[0].roll(MIAS);
    expect(offersIn(await visit('/', NEWER, OLDER))).to.eql([false, true]);
  });

  it('takes nothing from a widget that stands before it on its own page', async () => {
    await (await visit('/older/', SET))[0].roll(MIAS);
    expect(offersIn(await visit('/older/', SET, OLDER))).to.eql([true, false]);
  });

  it('stores nothing if there is nothing to adopt', async () => {
    await visit('/', OLDER);
    expect(localStorage.length).to.equal(0);
  });

  it('shows its game on a full device, and leaves it where it is', async () => {
    await (await visit('/', SET))[0].roll(MIAS);
    const keys = storedKeys('saved');
    fillStorage();
    const [table] = await visit('/', OLDER);
    await click(table, 'Continue');
    expect(table.state.rolls).to.equal(1);
    expect(storedKeys('saved')).to.include.members(keys);
  });

  for (const [format, { path, attributes, time, key, text, entries = { [key]: text } }] of [
    [1, SAVED_TABLE_FORMAT_1],
    [2, SAVED_TABLE_FORMAT_2],
  ]) {
    it(`adopts all of a saved table of format ${format}`, async () => {
      sinon.stub(Date, 'now').returns(time);
      for (const entry of Object.entries(entries)) localStorage.setItem(...entry);
      await visit(path, `permalink="/moved/" ${attributes}`);
      expect(Object.keys(localStorage).filter((name) => name in entries)).to.eql([]);
      const [table] = await visit('/', `permalink="/moved/" ${attributes}`);
      await click(table, 'Continue');
      expect([table.speed, table.state.rolls, await tallyOf(table)]).to.eql(['fast', 2, { Mia: 0, Leo: 1 }]);
    });
  }
});
