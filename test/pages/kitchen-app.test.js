// The kitchen table as an app: offline, updated, and in the device's language.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { createGame, writeCode } from 'help-your-neighbor/engine';
import { enter, playOut, press, seat } from '../support/kitchen.js';
import { stateOf, tableIn, useSite } from '../support/page-suite.js';
import { LAN_HOST, launchProfile, startServer } from '../support/site.js';

const site = await useSite('demo');
const KITCHEN = readFileSync('demo/kitchen.html', 'utf8');

/** A host with the site under a path of its own, and a browser whose profile outlasts it. */
async function atHome(test, options) {
  const folder = mkdtempSync(join(tmpdir(), 'profile-'));
  const host = await startServer('.');
  let browser = await launchProfile(folder, options);
  test.after(async () => {
    await browser.close();
    host.stop();
    rmSync(folder, { recursive: true });
  });
  const open = async (path = 'kitchen.html') => {
    const page = await browser.newPage();
    await page.goto(host.urlOf(`/demo/${path}`));
    return page;
  };
  const visit = async () => {
    const page = await open();
    await page.getByText('ready to play with no signal').waitFor();
    return page;
  };
  const goToTheCabin = async (otherOptions = options) => {
    await browser.close();
    host.stop();
    browser = await launchProfile(folder, otherOptions);
  };
  return { host, open, visit, goToTheCabin };
}

const headingOf = (page) => page.locator('h1').textContent();

describe('after one visit', () => {
  it('a saved set is finished with the server stopped and the browser restarted', async (test) => {
    const { open, visit, goToTheCabin } = await atHome(test);
    const first = await visit();
    await seat(first, ['Ada', 'Bo', 'Cy'], { Chips: '2', Rounds: '2' });
    await playOut(first, 0);
    await press(first, 'Next round');
    await enter(first, 1);
    const left = await stateOf(tableIn(first));

    await goToTheCabin();
    const page = await open();
    await press(page, 'Continue');
    assert.deepEqual(await stateOf(tableIn(page)), left);
    await playOut(page, 0);
    assert.match(await page.locator('[part=result]').textContent(), /Ada/);
    assert.deepEqual((await stateOf(tableIn(page))).scores, [2, 0, 0]);
  });

  it('every file that the page asks for is there offline, in a language that it has not shown yet', async (test) => {
    const { open, visit, goToTheCabin } = await atHome(test);
    await visit();
    await goToTheCabin({ locale: 'de-AT' });
    const page = await open('kitchen.html?from=mail');
    const failed = [];
    page.on('requestfailed', (request) => failed.push(request.url()));
    await page.reload();
    await page.getByRole('button', { name: 'Neues Spiel' }).waitFor();
    assert.deepEqual(failed, []);
  });

  it('a host that drops the .html has the same game under both names, offline too', async (test) => {
    const { host, open, visit, goToTheCabin } = await atHome(test);
    host.add('/demo/kitchen', KITCHEN, { 'content-type': 'text/html' });
    host.add('/demo/kitchen.html', '', { location: 'kitchen' });
    const first = await visit();
    assert.match(first.url(), /kitchen$/);
    await enter(first, 0);
    await goToTheCabin();
    for (const path of ['kitchen', 'kitchen.html']) {
      const page = await open(path);
      await press(page, 'Continue');
      assert.equal((await stateOf(tableIn(page))).rolls, 1);
    }
  });

  it('no other page is served by the worker', async (test) => {
    const { host, open, visit } = await atHome(test);
    await visit();
    assert.equal(await (await open('index.html')).evaluate('navigator.serviceWorker.controller'), null);
    host.add('/demo/kitchen-notes.html', '<h1>Notes</h1>');
    assert.equal(await headingOf(await open('kitchen-notes.html')), 'Notes');
  });
});

describe('a new release', () => {
  const EDITED = KITCHEN.replace('<h1>At the', '<h1>Round the');

  it('leaves a game running, shows at the next reload, and is then the one that is kept', async (test) => {
    const { host, open, visit, goToTheCabin } = await atHome(test);
    const page = await visit();
    await page.reload();
    await enter(page, 0);
    host.add('/demo/kitchen.html', EDITED);
    host.add('/demo/kitchen-worker.js', `${readFileSync('demo/kitchen-worker.js')}// New.`);
    await page.evaluate(async () => {
      const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
      await (await navigator.serviceWorker.ready).update();
      await changed;
    });
    await enter(page, 1);
    assert.deepEqual([await headingOf(page), (await stateOf(tableIn(page))).rolls], ['At the kitchen table', 2]);
    await page.reload();
    assert.equal(await headingOf(page), 'Round the kitchen table');
    await goToTheCabin();
    assert.equal(await headingOf(await open()), 'Round the kitchen table');
  });

  it("shows a contributor's edit on a reload, with the same worker", async (test) => {
    const { host, visit } = await atHome(test);
    const page = await visit();
    host.add('/demo/kitchen.css', 'h1 { color: rgb(1, 2, 3) }');
    await page.reload();
    assert.equal(await page.locator('h1').evaluate((heading) => getComputedStyle(heading).color), 'rgb(1, 2, 3)');
  });

  for (const [trouble, script] of [
    ['is half uploaded', null],
    ['comes over a signal that has stalled', new Promise(() => {})],
  ]) {
    it(`leaves the last one whole if it ${trouble}`, async (test) => {
      const { host, visit } = await atHome(test);
      const page = await visit();
      host.add('/demo/kitchen.html', EDITED);
      host.add('/demo/dist/kitchen.js', script);
      await page.reload();
      assert.equal(await headingOf(page), 'At the kitchen table');
      await page.getByRole('button', { name: 'Back up' }).waitFor();
    });
  }
});

describe('the app', () => {
  it('can be installed, by what Chromium asks of one', async (test) => {
    const page = await (await atHome(test)).visit();
    const session = await page.context().newCDPSession(page);
    const { errors, data } = await session.send('Page.getAppManifest');
    assert.deepEqual(errors, []);
    assert.deepEqual((await session.send('Page.getInstallabilityErrors')).installabilityErrors, []);
    for (const { src, sizes } of JSON.parse(data).icons) {
      const png = readFileSync(`demo/${src}`);
      assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
    }
  });

  for (const [languages, lang] of [
    [['sv-SE', 'fr-CA', 'en'], 'fr-CA'],
    [['en-GB', 'de'], 'en-GB'],
    [['zh-TW', 'ja'], 'ja'],
    [['sv'], 'en'],
  ]) {
    it(`speaks ${lang} on a device that asks for ${languages}`, async () => {
      const page = await site.visit('about:blank');
      await page.addInitScript((value) => Object.defineProperty(navigator, 'languages', { value }), languages);
      await page.goto(site.urlOf('/kitchen.html'));
      assert.equal(await page.locator('[part=table]').getAttribute('lang'), lang);
    });
  }

  it('asks for persistent storage once a game has been played, and only once', async () => {
    const page = await site.visit('/kitchen.html');
    await page.evaluate('asked = 0; navigator.storage.persist = async () => ++asked');
    await seat(page, [], { Chips: '2' });
    await enter(page, 0);
    assert.equal(await page.evaluate('asked'), 0);
    await playOut(page, 0);
    await press(page, 'Play again');
    await playOut(page, 0);
    assert.equal(await page.evaluate('asked'), 1);
  });

  it('says so where it cannot be kept, and still plays', async () => {
    const page = await site.visit('/kitchen.html', { host: LAN_HOST });
    await page.getByText('needs an https address').waitFor();
    await enter(page, 0);
    assert.deepEqual(page.errors, []);
  });

  it('tells nobody to shuffle cards, as the table deals', () => assert.doesNotMatch(KITCHEN, /shuffl/i));

  it('has the games that a family saved before it had a permalink', async () => {
    const before = await site.visit(
      site.add('/earlier/kitchen.html', KITCHEN.replace(/permalink=".*"/, '').replaceAll('src="', 'src="/')),
    );
    await enter(before, 0);
    site.add('/earlier/kitchen.html', KITCHEN.replaceAll('src="', 'src="/'));
    await before.reload();
    await press(before, 'Continue');
    assert.equal((await stateOf(tableIn(before))).rolls, 1);
  });
});

describe('Open a link', () => {
  const openLink = async (page, text) => {
    await press(page, 'Open a link');
    await page.getByLabel('Paste a link').fill(text);
    await page.keyboard.press('Enter');
  };
  const match = writeCode({
    rounds: [{ start: createGame({ variant: 'counters', players: ['Ida', 'Jo'], humans: 2 }), moves: [] }],
  });
  const link = `https://example.com/post/?p=1#hyn-abcdefg-owl-bear-${match}`;

  for (const [form, text] of [
    ['a link to another site', link],
    ['a bare code', ` ${match} `],
    ['a link in a sentence', `Your turn! (${link}). See you`],
    ['a link that a mail program has broken', `${link.slice(0, -9)}\n ${link.slice(-9)}`],
    ['a link that a mail program has wrapped', `https://safe.example/?url=${encodeURIComponent(link)}&data=1`],
    ['a link from an earlier release', `https://example.com/#characters=owl-bear&hyn-1=${match}`],
  ]) {
    it(`takes ${form}`, async () => {
      const page = await site.visit('/kitchen.html');
      await openLink(page, text);
      await page.getByText('That game is on the table').waitFor();
      assert.equal(await tableIn(page).evaluate((table) => table.code), match);
      assert.equal(page.url().includes('owl-bear'), text.includes('owl-bear'));
    });
  }

  it('keeps the game that was on under Saved games', async () => {
    const page = await site.visit('/kitchen.html');
    await enter(page, 0);
    await openLink(page, link);
    await press(page, 'Saved games');
    await page.getByRole('button', { name: /^Continue: Mia/ }).waitFor();
  });

  for (const [text, message] of [
    [link.slice(0, -3), /damaged or cut short/],
    ['https://example.com/rules', /no game in that/],
    ['100%', /no game in that/],
  ]) {
    it(`says why it cannot open ${text.slice(0, 25)}, and leaves the game and the text`, async () => {
      const page = await site.visit('/kitchen.html');
      await enter(page, 0);
      await openLink(page, text);
      assert.match(await page.locator('#news').textContent(), message);
      assert.equal(await page.getByLabel('Paste a link').inputValue(), text);
      assert.equal((await stateOf(tableIn(page))).rolls, 1);
    });
  }
});
