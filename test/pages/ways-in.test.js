import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { ENGINES, openTab } from '../support/engines.js';
import { useSite } from '../support/page-suite.js';
import { htmlPage, tag } from '../support/site.js';
import { ELEMENT_EXPORTS, ENGINE_EXPORTS } from '../support/surface.js';

const site = await useSite();
const classic = readFileSync('dist/help-your-neighbor.classic.js', 'utf8');
const german = readFileSync('dist/locales/de.classic.js', 'utf8');
const GAME = tag('chips="2" speed="instant" lang="de" autoplay');
const REPORT = `document.addEventListener('win', ({ target }) => (document.title = 'win, ' + target.shadowRoot.querySelector('[part=button]').textContent))`;

const folder = mkdtempSync(join(tmpdir(), 'disk-'));
after(() => rmSync(folder, { recursive: true }));
cpSync('dist/help-your-neighbor.classic.js', join(folder, 'game.js'));
cpSync('dist/locales/de.classic.js', join(folder, 'de.js'));
writeFileSync(
  join(folder, 'index.html'),
  htmlPage(GAME, `<script src="game.js"></script><script src="de.js"></script><script>${REPORT}</script>`),
);

// Its neighbours end without a semicolon or in a comment, start with a bracket, and use the names that loaders look for.
const joined = [
  'var e = 1, exported = 2, module = {}, exports = {}, define = e => e',
  german,
  `${REPORT} // the end`,
  classic,
  '(e === 1 && exported === 2) || (document.title = "leaked")',
].join('');

const PAGES = {
  'opened from disk': () => pathToFileURL(join(folder, 'index.html')).href,
  'of joined scripts': () =>
    site.urlOf(site.add('/joined.html', htmlPage(GAME, `<script src="${site.add('/joined.js', joined)}"></script>`))),
  'with a sandboxed iframe': () =>
    site.urlOf(
      site.add(
        '/framed.html',
        htmlPage(
          '<iframe sandbox="allow-scripts" src="/dist/embed.html?chips=2&speed=instant&autoplay" width="400" height="560"></iframe>',
          `<script>onmessage = ({ data }) => data.source === 'help-your-neighbor' && data.type === 'win' && (document.title = 'win, ' + data.detail.round)</script>`,
        ),
      ),
    ),
};

for (const engine of ENGINES) {
  describe(`in ${engine}, a page`, () => {
    let tab;
    before(async () => (tab = await openTab(engine)));
    after(() => tab.close());

    for (const [what, address] of Object.entries(PAGES)) {
      it(`${what} plays a game and hears win`, async () => {
        await tab.goto(address());
        for (let tries = 0; (await tab.title()) === 'A page' && tries < 600; tries++) await sleep(50);
        assert.equal(await tab.title(), what.includes('iframe') ? 'win, 1' : 'win, Noch einmal');
      });
    }
  });
}

describe('the classic script', () => {
  it("plays when pasted inline, and adds one global, with the module's exports", async () => {
    const page = await site.open(GAME, {
      head: `<script>window.before = Object.getOwnPropertyNames(window)</script><script>${classic}</script>`,
    });
    await page.locator('[part=result]').waitFor();
    const added = await page.evaluate(
      `Object.getOwnPropertyNames(window).filter((name) => !before.includes(name) && name !== 'before')`,
    );
    assert.deepEqual(added, ['HelpYourNeighbor']);
    const exported = await page.evaluate('Object.keys(HelpYourNeighbor)');
    assert.deepEqual(
      [...ENGINE_EXPORTS, ...ELEMENT_EXPORTS].filter((name) => !exported.includes(name)),
      [],
    );
    assert.deepEqual(page.errors, []);
  });
});
