import assert from 'node:assert/strict';
import { copyFileSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { reservingRule } from '../support/examples.js';
import { tableIn, stateOf, useSite } from '../support/page-suite.js';
import { LAN_HOST, QUICK, SCRIPT, htmlPage, playWithMouse, startSite, tag } from '../support/site.js';

const site = await useSite();
const dropIn = readFileSync('dist/help-your-neighbor.js', 'utf8');
const embedding = readFileSync('docs/embedding.md', 'utf8');

async function assertPlays(page, table = tableIn(page)) {
  assert.match(await playWithMouse(table), /wins? the pot/);
  assert.equal((await table.locator('[part=table]').first().boundingBox()).height >= 560, true, 'it is styled');
  assert.deepEqual(page.errors, []);
}

describe('a page that', () => {
  it('is bare, beside nothing but the built file, plays with the mouse and hears the game', async (t) => {
    const folder = mkdtempSync(join(tmpdir(), 'bare-'));
    t.after(() => rmSync(folder, { recursive: true }));
    copyFileSync('dist/help-your-neighbor.js', join(folder, 'help-your-neighbor.js'));
    const listener = `<script>heard = new Set(); for (const type of ['roll', 'pay', 'win']) document.addEventListener(type, () => heard.add(type))</script>`;
    writeFileSync(
      join(folder, 'index.html'),
      `<script type="module" src="help-your-neighbor.js"></script>${tag('speed="instant"')}${listener}`,
    );

    const bare = await startSite(folder);
    t.after(() => bare.stop());
    const page = await bare.visit('/');
    await assertPlays(page);
    assert.deepEqual(await page.evaluate('[...heard]'), ['roll', 'pay', 'win']);
  });

  it('loads the module twice, from two addresses, plays every tag', async () => {
    const head = `${SCRIPT}<script type="module" src="${site.add('/copy.js', dropIn)}"></script>`;
    const page = await site.open(QUICK + QUICK.replaceAll('neighbor', 'neighbour'), { head });
    await assertPlays(page);
    await assertPlays(page, page.locator('help-your-neighbour'));
  });

  it('loads a language before the module speaks it', async () => {
    const page = await site.open(tag('lang="fr"'), {
      head: `<script type="module" src="/dist/locales/fr.js"></script>${SCRIPT}`,
    });
    assert.equal(await page.locator('[part=button]').textContent(), 'Lancer');
  });

  it('is rendered on a server can import every entry', async () => {
    const locales = readdirSync('src/text/locales')
      .map((file) => file.replace('.ts', ''))
      .flatMap((code) => [`/dist/locales/${code}.js`, `/locales/${code}`, `/locales/${code}.js`]);
    for (const entry of ['/dist/help-your-neighbor.js', '', '/element', '/engine', ...locales]) {
      assert.notDeepEqual(Object.keys(await import(`help-your-neighbor${entry}`)), []);
    }
    assert.equal(globalThis.document, undefined);
    assert.equal(globalThis.HTMLElement, undefined);
  });

  it('is served as windows-1252 shows no garbled text', async () => {
    for (const file of [
      'help-your-neighbor.js',
      'help-your-neighbor.classic.js',
      'embed.html',
      ...readdirSync('dist/locales').map((name) => `locales/${name}`),
    ]) {
      assert.ok(
        readFileSync(`dist/${file}`).every((byte) => byte < 128),
        `${file} is ASCII`,
      );
    }
    const script = site.add('/legacy.js', dropIn, { 'content-type': 'text/javascript; charset=windows-1252' });
    const page = await site.open(tag('first="Ana"'), {
      head: `<script type="module" src="${script}"></script>`,
      headers: { 'content-type': 'text/html; charset=windows-1252' },
    });
    await page.getByText('Ana’s turn').waitFor();
  });

  it('is plain HTTP on a LAN works', async () => {
    const page = await site.open(QUICK, { host: LAN_HOST });
    assert.equal(await page.evaluate('isSecureContext'), false);
    await assertPlays(page);
  });

  for (const [what, policy] of [
    ['has a strict policy', "default-src 'none'; script-src 'self'"],
    ['requires Trusted Types', /require-trusted-types-for.*/.exec(embedding)[0]],
  ]) {
    it(`${what} is styled and playable, with no violation`, async () => {
      const page = await site.open(tag('variant="pass-the-pot" chips="3" speed="fast" panels="all"') + QUICK, {
        headers: { 'content-security-policy': policy },
      });
      await playWithMouse(tableIn(page));
      for (const tab of await tableIn(page).locator('[part=tab]').all()) await tab.click();
      await assertPlays(page, page.locator('help-your-neighbor').last());
    });
  }

  it('sets properties before the tag is defined sees them take effect', async () => {
    const early = `<script>Object.assign(document.querySelector('help-your-neighbor'), { players: ['A', 'B'], chips: 3, humans: 2 })</script>`;
    const head = `<script type="module">import '/dist/help-your-neighbor.js'; window.rolled = document.querySelector('help-your-neighbor').roll([1, 1]);</script>`;
    const page = await site.open(tag('chips="9"') + early, { head });
    await page.evaluate('rolled');
    const { setup, rolls } = await stateOf(tableIn(page));
    assert.deepEqual(setup.players, ['A', 'B']);
    assert.deepEqual(setup.chips, [3, 3]);
    assert.equal(rolls, 1);
  });

  const withFallback =
    '<help-your-neighbor><p slot="fallback">Needs JavaScript</p></help-your-neighbor><p id="next">The article goes on.</p>';

  it('has scripts off shows the fallback', async () => {
    const page = await site.open(withFallback, { javaScriptEnabled: false });
    assert.equal(await page.getByText('Needs JavaScript').isVisible(), true);
  });

  for (const width of [320, 1200]) {
    it(`is slow to load does not jump at ${width} px, given the documented rule`, async () => {
      let arrive;
      const slow = site.add(`/slow-${width}.js`, new Promise((resolve) => (arrive = resolve)));
      const page = await site.open(withFallback, {
        head: `<style>${reservingRule()}</style><script type="module" src="${slow}"></script>`,
        waitUntil: 'commit',
        viewport: { width, height: 800 },
      });
      const before = await page.locator('#next').boundingBox();
      assert.equal(await page.getByText('Needs JavaScript').isVisible(), true);
      arrive(dropIn);
      await page.getByRole('button', { name: 'Roll' }).waitFor();
      assert.deepEqual(await page.locator('#next').boundingBox(), before);
      assert.equal(await page.getByText('Needs JavaScript').isVisible(), false);
    });
  }

  it('self-closes the tag keeps its article, in its own style', async () => {
    const page = await site.open(
      '<main style="color: rgb(1, 2, 3)"><help-your-neighbor /><p>The article goes on.</p></main>',
    );
    const article = page.getByText('The article goes on.');
    await page.getByRole('button', { name: 'Roll' }).waitFor();
    assert.ok((await article.boundingBox()).y >= 560);
    assert.equal(await article.evaluate((element) => getComputedStyle(element).color), 'rgb(1, 2, 3)');
  });

  it('forgets type="module" gets the message that the docs name', async () => {
    const page = await site.open(QUICK, { head: SCRIPT.replace(' type="module"', '') });
    assert.equal(page.errors.length, 1);
    assert.ok(embedding.includes(page.errors[0]), page.errors[0]);
  });

  it('is sent the module as plain text gets the message that the docs name', async () => {
    const script = site.add('/plain.js', dropIn, { 'content-type': 'text/plain' });
    const page = await site.open(QUICK, { head: `<script type="module" src="${script}"></script>` });
    const words = 'the server responded with a MIME type of "text/plain"';
    assert.ok(page.errors[0].includes(words) && embedding.includes(words), page.errors[0]);
  });

  it('is opened from disk gets the message that the docs name', async (t) => {
    const folder = mkdtempSync(join(tmpdir(), 'disk-'));
    t.after(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, 'game.js'), dropIn);
    writeFileSync(join(folder, 'index.html'), htmlPage(QUICK, '<script type="module" src="game.js"></script>'));
    const page = await site.visit(pathToFileURL(join(folder, 'index.html')).href);
    const words = "from origin 'null' has been blocked by CORS policy";
    assert.ok(page.errors[0].includes(words) && embedding.includes(words), page.errors[0]);
  });
});
