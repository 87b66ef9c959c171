import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { enter, openPanel, playOut, press, seat } from '../support/kitchen.js';
import { axeFindings, stateOf, tableIn, useSite } from '../support/page-suite.js';

const site = await useSite();
const FORMAT_1 = readFileSync('test/vectors/backup-1.json', 'utf8');

/** Each has a profile of its own. */
const newDevice = () => site.visit('/demo/kitchen.html', { reducedMotion: 'reduce' });
const storageOf = (page) => page.evaluate('({ ...localStorage })');

async function backUp(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Back up')]);
  assert.match(download.suggestedFilename(), /^help-your-neighbor-\d{4}-\d\d-\d\d\.json$/);
  return readFileSync(await download.path(), 'utf8');
}

/** Gives what the page then says. */
async function restore(page, content) {
  await page.locator('#news').evaluate((news) => news.replaceChildren());
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: 'Restore' }).click(),
  ]);
  await chooser.setFiles({ name: 'ours.json', mimeType: 'application/json', buffer: Buffer.from(content) });
  return page.locator('#news:not(:empty)').textContent();
}

async function winsAt(page) {
  await openPanel(page, 'Record');
  const tally = page.locator('[part=panel] > :first-child');
  const [names, wins] = await Promise.all(['dt', 'dd'].map((part) => tally.locator(part).allTextContents()));
  return Object.fromEntries(names.map((name, index) => [name, Number(wins[index])]));
}

/** By script, for speed. */
const winMany = (page, seat, games) =>
  tableIn(page).evaluate(
    async (table, [seat, games]) => {
      table.speed = 'instant';
      for (let game = 0; game < games; game++) {
        table.newGame();
        const [total] = table.state.seats[seat].numbers;
        while (table.state.phase !== 'over') await table.roll([Math.floor(total / 2), Math.ceil(total / 2)]);
      }
    },
    [seat, games],
  );

/** Ada has one win, and the next game is under way. */
async function family(names = ['Ada', 'Bo', 'Zoë']) {
  const page = await newDevice();
  await seat(page, names, { Chips: '2' });
  await playOut(page, 0);
  await press(page, 'Play again');
  await enter(page, 1);
  return page;
}

describe('a backup', () => {
  it('moves a family to a fresh profile, and changes nothing the second time', async () => {
    const old = await family();
    const file = await backUp(old);
    const fresh = await newDevice();
    assert.match(await restore(fresh, file), /^Restored your players, 2 games and 1 win\./);
    const stored = await storageOf(fresh);
    assert.match(await restore(fresh, file), /already has everything/);
    assert.deepEqual(await storageOf(fresh), stored);
    assert.deepEqual(await axeFindings(fresh), []);

    await press(fresh, 'Continue');
    assert.deepEqual(await stateOf(tableIn(fresh)), await stateOf(tableIn(old)));
    await playOut(fresh, 1);
    assert.deepEqual(await winsAt(fresh), { Ada: 1, Bo: 1, Zoë: 0 });
    assert.deepEqual(fresh.errors, []);
  });

  it('of format 1 opens whole, as it is and as an editor saves it', async () => {
    for (const file of [FORMAT_1, `\uFEFF${JSON.stringify(JSON.parse(FORMAT_1), null, 2).replaceAll('\n', '\r\n')}`]) {
      const page = await newDevice();
      await restore(page, file);
      await press(page, 'Continue');
      const { seats, rolls } = await stateOf(tableIn(page));
      assert.deepEqual([seats.map(({ left }) => left), rolls], [[2, 1, 2], 1]);
      assert.deepEqual(await winsAt(page), { Ada: 1, Bo: 0, Zoë: 0 });
    }
  });

  it('has the game in play, though a full device could not store it', async () => {
    const old = await newDevice();
    await old.evaluate(async () => (await import('/test/support/fill-storage.js')).fillStorage());
    await enter(old, 0);
    const fresh = await newDevice();
    await restore(fresh, await backUp(old));
    await press(fresh, 'Continue');
    assert.deepEqual(await stateOf(tableIn(fresh)), await stateOf(tableIn(old)));
  });

  it('is not made of nothing', async () => {
    const page = await newDevice();
    await press(page, 'Back up');
    assert.match(await page.locator('#news').textContent(), /no players, games or wins/);
  });
});

describe('Restore', () => {
  it("adds to another family's table, and leaves their people and every entry", async () => {
    const page = await family(['Sam', 'Ada', 'Kit']);
    const before = await storageOf(page);
    assert.match(await restore(page, FORMAT_1), /^Restored 2 games and 1 win\./);
    const after = await storageOf(page);
    assert.deepEqual({ ...after, ...before }, after);
    assert.deepEqual(await winsAt(page), { Sam: 1, Ada: 1, Kit: 0 });
  });

  it('leaves the players seated, though the backup has a later game', async () => {
    const page = await family(['Sam', 'Ada', 'Kit']);
    const { seats } = await stateOf(tableIn(page));
    await restore(page, await backUp(await family()));
    await press(page, 'Continue');
    assert.deepEqual((await stateOf(tableIn(page))).seats, seats);
  });

  it('drops no game that a full device could not save, and nor does Open a link', async () => {
    const page = await newDevice();
    await page.evaluate(async () => (await import('/test/support/fill-storage.js')).fillStorage());
    await enter(page, 0);
    assert.match(await restore(page, FORMAT_1), /could not save the game/);
    await press(page, 'Open a link');
    await page.getByLabel('Paste a link').fill(JSON.parse(FORMAT_1).games[0].code);
    await page.keyboard.press('Enter');
    assert.equal(
      await tableIn(page).evaluate((table) => `${table.state.setup.players} ${table.state.rolls}`),
      'Mia,Leo,Noor 1',
    );
  });

  it('evicts nothing, then or at the next move, though both have five games under way', async () => {
    const [ours, theirs] = [await newDevice(), await newDevice()];
    for (const page of [ours, theirs]) {
      await tableIn(page).evaluate(async (table) => {
        table.speed = 'instant';
        for (let games = 0; games < 5; games++) await (table.newGame(), table.roll([3, 4]));
      });
    }
    await restore(ours, await backUp(theirs));
    await press(ours, 'Continue');
    await enter(ours, 0);
    assert.equal(JSON.parse(await backUp(ours)).games.length, 10);

    await press(ours, 'New game');
    await enter(ours, 0);
    await ours.getByText('This table keeps 10 unfinished games').first().waitFor();
  });

  it('takes a game that has gone further, and never sets one back', async () => {
    const [home, away] = [await newDevice(), await newDevice()];
    await enter(home, 0);
    const early = await backUp(home);
    await restore(away, early);
    await press(away, 'Continue');
    await enter(away, 1);
    assert.match(await restore(away, early), /already has everything/);
    await restore(home, await backUp(away));
    await press(home, 'Continue');
    assert.equal((await stateOf(tableIn(home))).rolls, 2);
  });

  it('brings back no old name, and no game that has been played out', async () => {
    const page = await family();
    const file = await backUp(page);
    await seat(page, ['Adah'], {}, 'Correct the names');
    assert.match(await restore(page, file), /already has everything/);
    await playOut(page, 0);
    await winMany(page, 1, 1);
    await restore(page, file);
    assert.deepEqual(await winsAt(page), { Adah: 2, Bo: 1, Zoë: 0 });
    assert.equal(await page.getByRole('button', { name: 'Continue', exact: true }).count(), 0);
    assert.equal(JSON.parse(await backUp(page)).games.length, 2);
  });

  it('counts each win once, to and fro, after both devices have added up their earlier ones', async () => {
    const [home, away] = [await newDevice(), await newDevice()];
    await seat(home, [], { Chips: '1' });
    await winMany(home, 0, 110);
    const first = await backUp(home);
    await restore(away, first);
    await press(away, 'Play again');
    await Promise.all([winMany(home, 1, 105), winMany(away, 2, 103)]);
    for (const file of [first, await backUp(home), first]) await restore(away, file);
    await restore(home, await backUp(away));
    for (const page of [home, away]) {
      assert.deepEqual(await winsAt(page), { Mia: 110, Leo: 105, Noor: 103 });
      assert.ok(Object.keys(await storageOf(page)).length < 110);
    }
  });

  it('says what is wrong with a file, and changes nothing', async () => {
    const page = await newDevice();
    await enter(page, 0);
    const before = await storageOf(page);
    for (const [content, message] of [
      [readFileSync('demo/icons/192.png'), /“ours.json” is not a backup/],
      ['', /is not a backup/],
      ['{ "version": 1, "games": [] }', /is not a backup/],
      [FORMAT_1.slice(0, -40), /is damaged or cut short/],
      [FORMAT_1.replace('["Ada",1]', '["Ada",7]'), /is damaged/],
      [FORMAT_1.replace('"version":1', '"version":2'), /from a later release/],
    ]) {
      assert.match(await restore(page, content), message);
      assert.deepEqual(await storageOf(page), before);
      assert.equal((await stateOf(tableIn(page))).rolls, 1);
    }
  });

  it('stores none of a backup that does not fit whole', async () => {
    const page = await newDevice();
    await page.evaluate(async () => {
      localStorage.spare = 'x'.repeat(500);
      (await import('/test/support/fill-storage.js')).fillStorage();
      delete localStorage.spare;
    });
    const before = Object.keys(await storageOf(page)).sort();
    assert.match(await restore(page, FORMAT_1), /no room.*Nothing has changed/);
    assert.deepEqual(Object.keys(await storageOf(page)).sort(), before);
  });
});
