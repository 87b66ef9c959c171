import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { JSDOM, VirtualConsole } from 'jsdom';
import { rollup } from 'rollup';
import { builtFaults, scriptFaults, styleFaults } from '../support/floor-check.js';
import { tableIn, useSite } from '../support/page-suite.js';
import { QUICK, SCRIPT, advance, oddsTag, playWithMouse, tag } from '../support/site.js';
import { EVENT_FIELDS } from '../support/surface.js';

const site = await useSite();

/** One module that imports these, as a page's own bundler would make it. */
async function bundled(...imports) {
  const entry = {
    name: 'entry',
    resolveId: (id) => (id === 'entry' ? id : null),
    load: (id) => (id === 'entry' ? imports.map((name) => `import '${name}';`).join('') : null),
  };
  const bundle = await rollup({
    input: 'entry',
    plugins: [entry, nodeResolve({ browser: true })],
    treeshake: false,
    onwarn: () => {},
  });
  return (await bundle.generate({})).output[0].code;
}

describe('a page with an old library that rewrites built-ins', () => {
  const HEAR = `<script>heard = []; ${JSON.stringify(Object.keys(EVENT_FIELDS))}.forEach((type) => document.addEventListener(type, (event) => heard.push(event.detail)))</script>`;
  /** The computers cannot finish it before the page is reloaded. */
  const OUTLASTS_A_LAP = tag('chips="5" speed="instant"');
  const GAMES = [
    'rounds="2" deal="draft"',
    'variant="three-dice" first="highest-roll"',
    'variant="seven-turns-back" players="2"',
    'rules="claim pass-the-pot"',
  ];

  async function playAll(library) {
    const head = `<script src="${site.add(`/library-${library.length}.js`, library)}"></script>${HEAR}${SCRIPT}`;
    const page = await site.open(
      `${tag('chips="3" speed="instant" seed="old" open="odds"')}${OUTLASTS_A_LAP}${oddsTag('show="wins"')}`,
      { head },
    );
    for (const game of GAMES) {
      await tableIn(page).evaluate((table, attributes) => {
        table.outerHTML = `<help-your-neighbor ${attributes} chips="3" speed="instant" seed="old" open="odds" autoplay></help-your-neighbor>`;
        window.heard.length = window.kept ?? 0;
        return new Promise((resolve) =>
          document.addEventListener(
            attributes.includes('rounds') ? 'matchend' : 'win',
            () => resolve((window.kept = window.heard.length)),
            { once: true },
          ),
        );
      }, game);
    }
    const heard = await page.evaluate(() =>
      window.heard
        .map((detail) =>
          Object.keys(detail)
            .filter((key) => key !== 'id')
            .map((key) => `${key} ${detail[key]}`)
            .join(),
        )
        .join('\n'),
    );
    await page.getByText('22.9%').waitFor();

    const last = page.locator('help-your-neighbor').last();
    await advance(last, 1);
    await page.reload();
    await last.getByRole('button', { name: 'Continue' }).click();
    await playWithMouse(last);
    await page.reload();
    return { heard, games: await last.evaluate((table) => table.record.games), errors: page.errors };
  }

  for (const [name, library] of [
    ['Prototype 1.7.3', readFileSync('node_modules/prototype-js-core/prototype.js', 'utf8')],
    ['MooTools 1.5', readFileSync('node_modules/mootools/lib/mootools-core-1.5.2-server.js', 'utf8')],
    [
      'one that gives arrays a toJSON, and objects a method',
      'Array.prototype.toJSON = function () { return "[" + this.join() + "]"; }; Object.prototype.extend = function () {};',
    ],
  ]) {
    it(`such as ${name} plays, fires the same events, and keeps its game and its record`, async () => {
      const { heard } = await playAll('');
      assert.deepEqual(await playAll(library), { heard, games: 1, errors: [] });
    });
  }
});

describe("a page with Lit's hydration support", async () => {
  const HYDRATION = '@lit-labs/ssr-client/lit-element-hydrate-support.js';

  it('loaded first plays the drop-in', async () => {
    const head = `<script type="module" src="${site.add('/hydration.js', await bundled(HYDRATION, 'lit'))}"></script>${SCRIPT}`;
    const page = await site.open(QUICK, { head });
    assert.match(await playWithMouse(tableIn(page)), /wins? the pot/);
  });

  it("shows the fallback that Lit's server rendered, and then plays", async () => {
    const server = `import { render } from '@lit-labs/ssr'; import { html } from 'lit'; import 'help-your-neighbor';
      const page = html\`<help-your-neighbor chips="2" speed="instant"><p slot="fallback">Wait</p></help-your-neighbor>${oddsTag()}\`;
      console.log([...render(page)].join(''));`;
    const rendered = execFileSync(process.execPath, ['--input-type=module'], { input: server, encoding: 'utf8' });
    assert.match(rendered, /shadowrootmode/);
    assert.equal(await (await site.open(rendered, { head: '' })).getByText('Wait').isVisible(), true);

    const head = `<script type="module" src="${site.add('/app.js', await bundled(HYDRATION, `${process.cwd()}/dist/lib/index.js`))}"></script>`;
    const page = await site.open(rendered, { head });
    assert.match(await playWithMouse(tableIn(page)), /wins? the pot/);
    await page.getByText('How the dice can fall').waitFor();
    assert.equal(await page.getByText('Wait').isVisible(), false);
    assert.deepEqual(page.errors, []);
  });
});

describe('a listener that always deals again', () => {
  it('only spins: the page goes on', async () => {
    const page = await site.open(
      `${tag()}<script>deals = 0; document.addEventListener('deal', ({ target }) => (deals++, target.newGame()))</script>`,
    );
    await page.waitForFunction('deals > 100', null, { timeout: 20_000 });
  });
});

describe('an older browser', () => {
  const without = (feature) =>
    `<script>const { supports } = CSS; CSS.supports = (test) => !test.includes('${feature}') && supports(test)</script>`;

  it('at the floor has all that the built styles and scripts use', async () => {
    assert.deepEqual(await builtFaults(), []);
  });

  it('is known by those checks to lack newer selectors, properties, functions and syntax', async () => {
    assert.equal((await styleFaults('a:has(b) { view-transition-name: c }')).length, 2);
    for (const script of ['requestIdleCallback()', '/a/v']) assert.equal(scriptFaults(script).length, 1, script);
  });

  it("without light-dark() gets solid colours, which follow the page's scheme and the system's", async () => {
    const old = readFileSync('dist/help-your-neighbor.js', 'utf8').replace(/light-dark\((?=var|red,red)/g, 'unknown(');
    const head = `${without('light-dark')}<script type="module" src="${site.add('/old.js', old)}"></script>`;
    const colours = async (page) =>
      page
        .locator('[part=felt], [part~=seat]')
        .evaluateAll((parts) => parts.map((part) => getComputedStyle(part).backgroundColor));
    for (const scheme of ['normal', 'dark']) {
      const body = `<div style="color-scheme: ${scheme}">${tag()}</div>`;
      assert.deepEqual(await colours(await site.open(body, { head })), await colours(await site.open(body)));
    }

    const body = `<div style="color-scheme: light dark">${tag()}</div>`;
    const page = await site.open(body, { head });
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.locator('[data-theme=dark]').waitFor({ timeout: 5000 });
    assert.deepEqual(await colours(page), await colours(await site.open(body, { colorScheme: 'dark' })));
  });

  it('below the floor gets a plain line, and the rest of the article', async () => {
    const page = await site.open(
      '<help-your-neighbor><p slot="fallback">Turn on JavaScript</p><p>The article</p></help-your-neighbor>' +
        oddsTag(),
      { head: without('color-mix') + SCRIPT },
    );
    assert.equal(await page.getByText('This browser is too old').count(), 2);
    assert.equal(await page.getByText('The article').isVisible(), true);
    assert.equal(await page.getByText('Turn on JavaScript').isVisible(), false);
    assert.deepEqual({ pictures: await page.locator('svg').count(), errors: page.errors }, { pictures: 0, errors: [] });
  });
});

describe('jsdom', () => {
  it('imports and creates both elements, and plays a throw', async () => {
    const errors = [];
    const virtualConsole = new VirtualConsole().on('jsdomError', (error) => errors.push(error));
    const { window } = new JSDOM(tag('humans="all" speed="fast"') + oddsTag('show="wins"'), {
      runScripts: 'outside-only',
      url: 'http://localhost/',
      virtualConsole,
    });
    window.eval(readFileSync('dist/help-your-neighbor.classic.js', 'utf8'));
    const table = window.document.querySelector('help-your-neighbor');
    await table.roll();
    assert.equal(table.state.rolls, 1);
    assert.match(table.shadowRoot.textContent, /You rolled/);
    assert.deepEqual(errors, []);
    window.close();
  });
});
