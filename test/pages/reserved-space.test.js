// Pages that pass through other people's minifiers, or whose script is held back.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import CleanCSS from 'clean-css';
import { minify } from 'csso';
import { fillPage } from 'help-your-neighbor/plain';
import { HOLD_THE_WAIT, examplesIn, reservingRule } from '../support/examples.js';
import { tableIn, useSite } from '../support/page-suite.js';
import { printedText } from '../support/print.js';
import { oddsTag, tag } from '../support/site.js';

const site = await useSite();
const FIGURE = tag('mode="figure" dice="1+2, 3+4" step="1"').replace('><', '><p slot="step-1">My caption</p><');
const TAGS = FIGURE + tag() + oddsTag('id="experiment"') + tag('hidden');
const { html: ARTICLE } = fillPage(`${TAGS}${TAGS.replaceAll('neighbor', 'neighbour')}`);
const HEIGHTS = [376, 560, 448, 0, 376, 560, 448, 0];

const heightsIn = (page) => page.$$eval('body > *', (all) => all.map(({ offsetHeight }) => offsetHeight));
const shownIn = (page) => page.locator('body').ariaSnapshot();
const letTimePass = (page) => page.locator('#hold').evaluate((style) => style.remove());

it('scripts play under the names that the manual gives them, for cache plug-ins', async () => {
  const names = readFileSync('docs/embedding.md', 'utf8').match(/[\w-]+\.min\.js/g);
  const scripts = ['help-your-neighbor', 'locales/fr'].map((file, index) => {
    const path = site.add(`/${names[index]}`, readFileSync(`dist/${file}.classic.js`));
    return `<script src="${path}"></script>`;
  });
  const page = await site.open(tag('lang="fr"'), { head: scripts.join('') });
  await page.getByRole('button', { name: 'Lancer' }).waitFor();
  assert.deepEqual(page.errors, []);
});

describe('the sheet that reserves the space', () => {
  for (const [how, sheet] of Object.entries({
    'as it is': reservingRule(),
    'after clean-css': new CleanCSS().minify(reservingRule()).styles,
    'after clean-css at level 2': new CleanCSS({ level: 2 }).minify(reservingRule()).styles,
    'after csso': minify(reservingRule()).css,
  })) {
    it(`${how} holds each place, shows the plain version if no script comes, and gives way to a late one`, async () => {
      const page = await site.open(ARTICLE, { head: `<style>${sheet}</style>${HOLD_THE_WAIT}` });
      assert.deepEqual(await heightsIn(page), HEIGHTS);
      assert.equal(await shownIn(page), '');

      await letTimePass(page);
      await page.getByText('My caption').last().waitFor();
      assert.match(
        await shownIn(page),
        /(At the start.*Move 1 of 2.*My caption.*4 players.*How the dice can fall.*){2}/s,
      );
      assert.deepEqual(await heightsIn(page), HEIGHTS);

      await page.addScriptTag({ url: '/dist/help-your-neighbor.classic.js' });
      await page.getByRole('button', { name: 'Next' }).first().waitFor();
      assert.equal(await page.getByText('My caption').first().isVisible(), true);
      assert.doesNotMatch(await shownIn(page), /At the start/);
    });
  }

  it('waits seconds, even where a page cuts animations short, and then scrolls inside', async () => {
    const head = `<style>${reservingRule()} * { animation-duration: 0.01ms !important }</style>${HOLD_THE_WAIT}`;
    const page = await site.open(fillPage(FIGURE).html, { head, viewport: { width: 360, height: 640 } });
    const goTo = (time) =>
      page.evaluate((time) => document.getAnimations().forEach((wait) => (wait.currentTime = time)), time);
    await goTo(2000);
    assert.equal(await shownIn(page), '');
    assert.equal(await tableIn(page).evaluate((box) => box.scrollHeight), 376, 'it has no scroll bar yet');
    const edge = () => tableIn(page).evaluate((box) => getComputedStyle(box).boxShadow);
    assert.equal(await edge(), 'none');
    await goTo(4000);
    assert.match(await edge(), /inset/);
    await tableIn(page).hover();
    await page.mouse.wheel(0, 2000);
    await page.waitForFunction(() => document.querySelector('[slot=step-1]').getBoundingClientRect().bottom < 400);
  });

  it("prints the plain version whole and at once, beside a page's own rule for its height", async () => {
    const ownRule = examplesIn('docs/embedding.md', 'css')[0].replace('980px', '40px');
    const head = `<style>${reservingRule()}${ownRule}</style>${HOLD_THE_WAIT}`;
    const page = await site.open(`${fillPage(FIGURE + oddsTag('id="experiment"')).html}<p>The end.</p>`, { head });
    assert.match(await printedText(page), /At the start.*rolled 7.*My caption.*6\+6 1 2\.8%.*The end\. $/);
  });
});
