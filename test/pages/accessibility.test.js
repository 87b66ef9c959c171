import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { axeFindings, stateOf, tableIn, useSite } from '../support/page-suite.js';
import { SCRIPT, advance, pressTool, tag } from '../support/site.js';

const site = await useSite();
const inPage = (tables) => `<main><h1>Games</h1>${tables}</main>`;
const focused = (page) => tableIn(page).evaluate((table) => table.shadowRoot.activeElement?.getAttribute('part'));

describe('axe finds nothing', () => {
  for (const theme of ['light', 'dark']) {
    for (const game of [
      'variant="two-dice"',
      'variant="three-dice" look="wood"',
      'variant="seven-turns-back" look="paper" hands="2 3 / 4 5 / 6 8 / 9" dice="3+4"',
      'rules="claim pass-the-pot" rounds="2" look="playroom"',
    ]) {
      it(`with ${game}, ${theme}: at the start, in each panel and at the win`, async () => {
        const viewport = { width: theme === 'dark' ? 340 : 900, height: 800 };
        const page = await site.open(
          inPage(tag(`${game} theme="${theme}" chips="3" seed="axe" humans="3" speed="instant" panels="all"`)),
          { viewport },
        );
        assert.deepEqual(await axeFindings(page), []);
        await advance(tableIn(page), 1);
        for (const tab of await page.locator('[part=tab]').all()) {
          await tab.click();
          assert.deepEqual(await axeFindings(page), []);
        }
        await pressTool(tableIn(page), 'Auto-play', 'switch');
        await page.getByRole('button', { name: 'Play again' }).waitFor();
        assert.deepEqual(await axeFindings(page), []);
      });
    }

    it(`in a draft, a notice, Arabic or real dice, ${theme}`, async () => {
      const tables = ['deal="draft"', 'chips="lots"', 'lang="ar" open="odds"', 'mode="real-dice"'].map((attributes) =>
        tag(`${attributes} theme="${theme}"`),
      );
      const page = await site.open(inPage(tables.join('')), {
        head: `${SCRIPT}<script type="module" src="/dist/locales/ar.js"></script>`,
      });
      assert.deepEqual(await axeFindings(page), []);
    });
  }
});

describe('by keyboard alone', () => {
  it('a whole game is played, and the focus stays on the main button while computers roll', async () => {
    const page = await site.open(tag('chips="3" speed="fast"'));
    await page.keyboard.press('Tab');
    const button = page.locator('[part=button]');
    assert.equal(await button.evaluate((element) => getComputedStyle(element).outlineStyle), 'solid');
    for (let presses = 0; ; presses++) {
      await page.locator('[part=button][aria-disabled=false]').waitFor();
      assert.equal(await focused(page), 'button');
      if ((await stateOf(tableIn(page))).phase === 'over') break;
      await page.keyboard.press(presses % 2 ? 'Enter' : 'Space');
    }
    await page.keyboard.press('Enter');
    assert.equal((await stateOf(tableIn(page))).rolls, 0);
    assert.equal(await focused(page), 'button');
  });

  it('a draft is picked, each number handing its focus to the main button as it goes', async () => {
    const page = await site.open(tag('variant="counters" players="2" humans="all" deal="draft"'));
    for (let picks = 0; picks < 6; picks++) {
      await page.keyboard.press(picks ? 'Shift+Tab' : 'Tab');
      assert.equal(await focused(page), 'pick');
      await page.keyboard.press('Enter');
      assert.equal(await focused(page), 'button');
    }
    assert.equal((await stateOf(tableIn(page))).phase, 'playing');
  });

  it('a counter is claimed, one key away from the main button', async () => {
    const page = await site.open(tag('variant="claim" dice="1+1" speed="instant"'));
    for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
    await page.locator('[part=claim][aria-disabled=false]').waitFor();
    for (const key of ['Shift+Tab', 'Enter']) await page.keyboard.press(key);
    assert.equal((await stateOf(tableIn(page))).seats[0].potted, 2);
    assert.equal(await focused(page), 'claim');
  });

  it("the page's focus is left alone by a game that plays itself", async () => {
    const page = await site.open(`<input autofocus>${tag('deal="draft" rounds="2" speed="instant" autoplay')}`);
    await page.getByText('the set!').first().waitFor();
    assert.equal(await page.evaluate('document.activeElement.localName'), 'input');
  });
});
