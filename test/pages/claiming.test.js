import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { stateOf, tableIn, useSite } from '../support/page-suite.js';
import { tag } from '../support/site.js';

const site = await useSite();
const PHONE = { viewport: { width: 375, height: 667 } };
const CLAIM = 'variant="counters" rules="claim" players="2" hands="1 / 2"';

/** The reader has thrown their own number by keyboard, and time moves only when the test says. */
async function openWithClaimDue(attributes) {
  const page = await site.open(`${tag(`${CLAIM} ${attributes}`)}<p style="height: 3000px"></p>`, PHONE);
  await page.clock.install();
  await page.getByRole('button', { name: 'Roll' }).press('Enter');
  await page.locator('.time-left').waitFor();
  await page.clock.pauseAt((await page.evaluate('Date.now()')) + 500);
  return page;
}

describe('the clock for a claim', () => {
  for (const [where, top] of [
    ['the table', 2000],
    ['all but its tabs', 530],
  ]) {
    it(`stops while ${where} is scrolled away, even with the focus, and starts afresh`, async () => {
      const page = await openWithClaimDue('dice="1+3, 4+5" speed="slow"');
      await page.evaluate((top) => scrollTo(0, top), top);
      await page.locator('.time-left').waitFor({ state: 'detached' });
      await page.clock.runFor(60_000);
      assert.equal((await stateOf(tableIn(page))).seats[0].unclaimed, 1);
      await page.evaluate('scrollTo(0, 0)');
      await page.locator('.time-left').waitFor();
      await page.clock.runFor(7000);
      assert.equal((await stateOf(tableIn(page))).rolls, 1);
      await page.clock.runFor(2000);
      assert.equal((await stateOf(tableIn(page))).rolls, 2);
    });
  }
});

describe('the focus', () => {
  const focusedIn = (page) => tableIn(page).evaluate((table) => table.shadowRoot.activeElement?.getAttribute('part'));

  it('goes to the main button after a winning claim, and not under the result', async () => {
    const page = await site.open(tag('variant="counters" rules="claim" players="2" chips="1" rounds="3" dice="1+2"'));
    await page.getByRole('button', { name: 'Roll' }).press('Enter');
    await page.locator('.time-left').waitFor();
    for (const key of ['Shift+Tab', 'Enter']) await page.keyboard.press(key);
    await page.locator('[part=result]').waitFor();
    assert.equal(await focusedIn(page), 'button');
  });

  it("leaves the author's link when the result that shows it goes", async () => {
    const page = await site.open(
      '<help-your-neighbor chips="1" speed="instant"><a slot="result" href="/shop">Shop</a></help-your-neighbor>',
    );
    await page.getByRole('button', { name: 'Roll' }).press('Enter');
    await page.getByRole('link').focus();
    await tableIn(page).evaluate((table) => table.newGame());
    assert.equal(await focusedIn(page), 'button');
  });
});

it('a miss is told in a word on a phone, until the reader throws again', async () => {
  const page = await site.open(tag(`${CLAIM} dice="1+3, 4+5, 4+5" speed="instant"`), PHONE);
  const roll = () => page.getByRole('button', { name: 'Roll', disabled: false }).press('Enter');
  await roll();
  const miss = page.locator('.miss').getByText('Missed');
  await miss.waitFor();
  await page.clock.install();
  await page.clock.runFor(10_000);
  assert.ok((await miss.boundingBox()).width > 25);
  await roll();
  await miss.waitFor({ state: 'detached' });
});
