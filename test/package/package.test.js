// Uses the package as others will: installed outside the checkout, in apps of their own.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { examplesIn } from '../support/examples.js';
import { stateOf, tableIn, useSite } from '../support/page-suite.js';
import { playSeeded } from '../support/seeded.js';
import { playWithMouse, tag } from '../support/site.js';
import { SEEDED_GAMES } from '../support/surface.js';

const outside = mkdtempSync(join(tmpdir(), 'package-'));
const app = join(outside, 'app');
const site = await useSite(outside);
after(() => rmSync(outside, { recursive: true }));

function run(command, cwd = '.', env = {}) {
  const { status, stdout, stderr } = spawnSync(command, {
    shell: true,
    cwd,
    encoding: 'utf8',
    env: { ...process.env, ...env },
  });
  assert.equal(status, 0, `${command}\n${stdout}${stderr}`);
  return stdout;
}

const packing = run(`npm pack --json --foreground-scripts=false --pack-destination "${outside}"`);
const [{ filename, files }] = JSON.parse(packing.slice(packing.search(/^\[$/m)));
const tarball = join(outside, filename);

describe('the packed package', () => {
  it('holds only what users need', () => {
    const allowed =
      /^(package\.json|README\.md|LICENSE|custom-elements\.json|dist\/(help-your-neighbor(\.classic)?\.js(\.map)?|embed\.html|reserve-space\.css|lit-license\.txt|help-your-neighbor-wordpress\.zip|(lib|locales|frameworks|editors)\/.*))$/;
    assert.deepEqual(
      files.map(({ path }) => path).filter((path) => !allowed.test(path)),
      [],
    );
  });

  it('passes publint', () => void run(`npx publint run --strict "${tarball}"`));
  it('passes Are the Types Wrong', () =>
    void run(
      `npx attw --profile esm-only --exclude-entrypoints ./dist/help-your-neighbor.classic.js ./dist/embed.html ./dist/reserve-space.css -- "${tarball}"`,
    ));

  it("carries Lit's licence, and hints for editors", () => {
    assert.match(
      run(`tar -xzOf "${tarball}" package/dist/lit-license.txt`),
      /Google LLC.*Redistributions in binary form.*SUCH DAMAGE/s,
    );
    assert.match(readFileSync('dist/help-your-neighbor.js', 'utf8'), /Google LLC.*BSD-3-Clause/);
    for (const hints of ['web-types.json', 'vscode.html-custom-data.json'])
      assert.match(readFileSync(`dist/editors/${hints}`, 'utf8'), /"chips"/);
  });
});

// A git URL installs the last commit, not the working tree.
for (const [name, source] of [
  ['tarball', tarball],
  ['git', `git+${pathToFileURL(process.cwd())}`],
]) {
  describe(`installed from ${name}`, () => {
    const folder = join(outside, name);
    before(() => {
      mkdirSync(folder);
      writeFileSync(join(folder, 'package.json'), '{}');
      run(`npm install "${source}"`, folder);
      writeFileSync(join(folder, 'entry.mjs'), `export * from 'help-your-neighbor/engine';`);
    });

    it('plays in Node the same seeded games as in the browsers', async () => {
      const engine = await import(pathToFileURL(join(folder, 'entry.mjs')));
      for (const { seed, options, transcript } of SEEDED_GAMES)
        assert.equal(playSeeded(engine, seed, options), transcript);
    });

    it('plays in a page', async () => {
      const head = `<script type="module" src="/${name}/node_modules/help-your-neighbor/dist/help-your-neighbor.js"></script>`;
      assert.match(
        await playWithMouse(tableIn(await site.open(tag('chips="2" speed="instant"'), { head }))),
        /wins? the pot/,
      );
    });
  });
}

describe('an app', () => {
  function bundle(entry) {
    const name = entry.split('.')[0];
    run('npx vite build', app, { ENTRY: entry, NAME: name });
    return `/app/dist/${name}.js`;
  }
  const open = (entry) => site.open('', { head: `<script type="module" src="${bundle(entry)}"></script>` });

  /** Each app renders again on every roll, with a fresh array of the same names. */
  async function assertHearsTheGame(entry) {
    const page = await open(entry);
    await playWithMouse(tableIn(page));
    const { seats, winners, rolls, setup } = await stateOf(tableIn(page));
    await page.locator('output', { hasText: `${seats[winners[0]].name} after ${rolls}` }).waitFor();
    assert.deepEqual(setup.players, ['Mia', 'Leo']);
    assert.deepEqual(setup.chips, [3, 3]);
    assert.deepEqual(page.errors, []);
  }

  before(() => {
    cpSync('test/package/app', app, { recursive: true });
    writeFileSync(join(app, 'Example.tsx'), examplesIn('docs/frameworks.md', 'tsx')[1]);
    for (const language of ['tsx', 'vue', 'svelte'])
      writeFileSync(join(app, `Manual.${language}`), examplesIn('docs/frameworks.md', language)[0]);
    run(`npm install "${tarball}"`, app);
  });

  it("type-checks in plain TypeScript, React and Vue, the manual's examples too", () => void run('npx vue-tsc', app));
  it('type-checks in Svelte', () => void run('npx svelte-check --fail-on-warnings', app));

  it('keeps a bare import through tree-shaking', async () => {
    await (await open('plain.ts')).getByRole('button', { name: 'Würfeln' }).waitFor();
  });

  it('pulls in no Lit with the engine', () => {
    const code = readFileSync(join(outside, bundle('engine-only.ts')), 'utf8');
    assert.equal(code.includes('two-dice'), true);
    assert.equal(/lit-html|customElements/.test(code), false);
  });

  it('in React 19 sets properties and hears win', () => assertHearsTheGame('react-19.tsx'));
  it("in React, rendered on a server, keeps its players and hears win, as the manual's example", async () => {
    run('npx vite build --ssr react-server.tsx --outDir server', app, {
      ENTRY: 'react-server.tsx',
      NAME: 'react-server',
    });
    const markup = run('node server/react-server.js', app);
    const page = await site.open(`<div id="root">${markup.trim()}</div>`, {
      head: `<script type="module" src="${bundle('react-client.tsx')}"></script>`,
    });
    await tableIn(page).evaluate((table) => Object.assign(table, { speed: 'instant', autoplay: true }).updateComplete);
    await page.locator('output', { hasText: /Mia|Leo/ }).waitFor();
    assert.deepEqual(page.errors, []);
  });

  it('in Vue sets properties and hears win', () => assertHearsTheGame('vue.js'));
  it('in Svelte sets properties and hears win', () => assertHearsTheGame('svelte.js'));

  it('in React 18 sets attributes and hears win', async () => {
    run('npm install react@18.3.1 react-dom@18.3.1 @types/react@18 @types/react-dom@18', app);
    run('npx tsc', app);
    await assertHearsTheGame('react-18.tsx');
  });
});
