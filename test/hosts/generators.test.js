// The manual's recipes for Eleventy and React, with the real programs. They are installed outside the checkout.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { fillPage } from 'help-your-neighbor/plain';
import { JSDOM } from 'jsdom';
import { examplesIn } from '../support/examples.js';
import { useSite } from '../support/page-suite.js';

const folder = mkdtempSync(join(tmpdir(), 'generators-'));
after(() => rmSync(folder, { recursive: true }));
const site = await useSite(join(folder, '_site'));

const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: 'utf8', stdio: 'pipe' });

const dependencies = {
  '@11ty/eleventy': '3.1.8',
  '@11ty/eleventy-plugin-rss': '3.0.0',
  esbuild: '0.25.12',
  react: '19.3.1',
  'react-dom': '19.3.1',
};

const files = {
  'package.json': JSON.stringify({ type: 'module', dependencies }),

  'recipe.mjs': examplesIn('docs/markdown.md', 'javascript')[0],
  'eleventy.config.mjs': `import { feedPlugin } from '@11ty/eleventy-plugin-rss';
    import recipe from './recipe.mjs';
    export default function (config) {
      recipe(config);
      const metadata = { title: 'Dice', language: 'en', base: 'https://example.com/' };
      config.addPlugin(feedPlugin, { outputPath: '/feed.xml', collection: { name: 'posts' }, metadata });
    }`,
  '_includes/post.liquid': `<!doctype html><html lang="en"><title>Rules</title><link rel="stylesheet" href="/reserve-space.css">
    <script type="module" src="/help-your-neighbor.js"></script><article>{{ content }}</article>`,
  'rules.md': `---\nlayout: post\ntags: posts\n---\n\n${examplesIn('docs/markdown.md', 'html').join('\n')}`,
  'draft.md': '---\npermalink: false\n---\n',
  'help-your-neighbor.js': readFileSync('dist/help-your-neighbor.js'),
  'reserve-space.css': readFileSync('dist/reserve-space.css'),

  'Example.tsx': examplesIn('docs/frameworks.md', 'tsx')[1],
  'server.jsx': `import { renderToString } from 'react-dom/server';
    import { Example } from './Example';
    process.stdout.write(renderToString(<Example />));`,
  'client.jsx': `import 'help-your-neighbor';
    import { useEffect } from 'react';
    import { hydrateRoot } from 'react-dom/client';
    import { Example } from './Example';
    function App() {
      useEffect(() => void (window.isHydrated = true));
      return location.search ? <help-your-neighbor /> : <Example />;
    }
    window.fromServer = document.querySelector('help-your-neighbor');
    hydrateRoot(document.querySelector('#root'), <App />);`,
};
for (const [path, content] of Object.entries(files)) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content);
}
run('npm', 'install');
symlinkSync(process.cwd(), join(folder, 'node_modules/help-your-neighbor'));

describe('in Eleventy', () => {
  const WHOLE = /moves a counter.*At the start.*rolled 7.*Move 1 of 2\s*A seven, the likeliest total\./s;
  before(() => run('npx', '--no-install', '@11ty/eleventy'));

  it('a reader with scripts off finds the plain versions', async () => {
    const page = await site.visit('/rules/', { javaScriptEnabled: false });
    assert.match(await page.locator('article').innerText(), WHOLE);
  });

  it('so does a reader of the feed', () => {
    const feed = new JSDOM(readFileSync(join(folder, '_site/feed.xml')), { contentType: 'application/xml' });
    assert.match(JSDOM.fragment(feed.window.document.querySelector('entry content').textContent).textContent, WHOLE);
  });

  it('a reader with scripts gets the figure, with bold and a link in its caption', async () => {
    const page = await site.visit('/rules/');
    await page.getByRole('button', { name: 'Next' }).click();
    await page.getByRole('link', { name: 'likeliest total' }).waitFor();
    assert.equal(await page.getByRole('strong').filter({ hasText: 'seven' }).isVisible(), true);
    assert.deepEqual(page.errors, []);
  });
});

describe('in React, rendered on a server', () => {
  const bundle = (...args) => run('npx', '--no-install', 'esbuild', '--bundle', '--jsx=automatic', ...args);
  const pageOf = (markup) => `<!doctype html><div id="root">${markup}</div><script src="/client.js"></script>`;
  before(() => {
    bundle('client.jsx', '--minify', '--outfile=_site/client.js');
    bundle('server.jsx', '--platform=node', '--format=esm', '--packages=external', '--outfile=server.js');
    site.add('/react.html', pageOf(run(process.execPath, 'server.js')));
  });

  async function hydrated(path) {
    const page = await site.visit(path);
    await page.waitForFunction('window.isHydrated');
    return page;
  }

  it('a reader with scripts off finds the plain version', async () => {
    const page = await site.visit('/react.html', { javaScriptEnabled: false });
    assert.match(
      await page.locator('#root').innerText(),
      /At the start.*Mia rolled 7.*Move 1 of 2\s+A seven to start/s,
    );
  });

  it('the page hydrates with no error, keeps what the server sent, and plays', async () => {
    const page = await hydrated('/react.html');
    await page.getByRole('button', { name: 'Next' }).click();
    await page.getByText('A seven to start.', { exact: true }).waitFor();
    assert.equal(await page.evaluate('fromServer.isConnected'), true);
    assert.deepEqual(page.errors, []);
  });

  it('a page that was filled afterwards gets the error that the manual names', async () => {
    const late = site.add('/late.html', fillPage(pageOf('<help-your-neighbor></help-your-neighbor>')).html);
    assert.match((await hydrated(`${late}?bare`)).errors.join(), /React error #418/);
  });
});
