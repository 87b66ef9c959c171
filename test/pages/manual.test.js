import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import { DOC_PAGES, examplesIn } from '../support/examples.js';
import { stateOf, tableIn, useSite } from '../support/page-suite.js';
import { advance, htmlPage } from '../support/site.js';

const site = await useSite('dist');
const SCRIPT = '<script type="module" src="help-your-neighbor.js"></script>';
const anchorsIn = (text) =>
  [...text.matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

// The examples for React, Vue and Svelte are built in test/package.
for (const doc of DOC_PAGES) {
  describe(doc, () => {
    examplesIn(doc, 'html').forEach((example, index) => {
      it(`HTML example ${index + 1} plays, in its language, with no notice or error`, async () => {
        const opened = await site.visit(
          site.add('/example.html', htmlPage(example, example.includes('src="help-your-neighbor') ? '' : SCRIPT)),
        );
        const page = example.includes('<iframe') ? opened.frameLocator('iframe') : opened;
        await page.locator('[part=table]').waitFor();
        if (await tableIn(page).count()) {
          await tableIn(page).evaluate((table) => (table.speed = 'instant'));
          await advance(tableIn(page));
          assert.equal((await stateOf(tableIn(page))).phase, 'over');
        }
        assert.equal(
          await page.locator('[part=table]').getAttribute('lang'),
          /lang="(\w+)"/.exec(example)?.[1] ?? 'en',
        );
        assert.equal(await page.locator('[part=notice]').count(), 0);
        assert.deepEqual(opened.errors, []);
      });
    });

    examplesIn(doc, 'js').forEach((example, index) => {
      it(`script ${index + 1} prints what its comments say`, () => {
        const printed = execFileSync(process.execPath, ['--input-type=module'], {
          input: example,
          encoding: 'utf8',
          env: { NO_COLOR: '1' },
        });
        assert.deepEqual(
          printed.trim().split('\n'),
          [...example.matchAll(/; \/\/ (.*)/g)].map(([, line]) => line),
        );
      });
    });

    it('has no broken link', () => {
      for (const [link, path, anchor] of readFileSync(doc, 'utf8').matchAll(/]\((?!https:)([^)#]*)#?([^)]*)\)/g)) {
        const target = path ? join(dirname(doc), path) : doc;
        assert.ok(existsSync(target) && (!anchor || anchorsIn(readFileSync(target, 'utf8')).includes(anchor)), link);
      }
    });
  });
}

it("the README's scoreboard counts a game once, and no worked example", async () => {
  const sample = examplesIn('README.md', 'html').find((example) => example.includes("'win'"));
  const figure = '<help-your-neighbor mode="figure" chips="1" dice="3+4"></help-your-neighbor>';
  const page = await site.visit(
    site.add(
      '/example.html',
      htmlPage(sample + figure, '<script>console.log = (_, names) => (window.names = names)</script>'),
    ),
  );
  await page.getByRole('button', { name: 'Next' }).click();
  await tableIn(page).evaluate(async (table) => {
    Object.assign(table, { chips: 1, rules: 'none', speed: 'instant' });
    await table.roll([1, 2]);
    await table.undo();
    await table.roll([5, 6]);
  });
  assert.equal(await page.evaluate('names'), 'Leo');
});
