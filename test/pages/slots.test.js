import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { tableIn, useSite } from '../support/page-suite.js';
import { SCRIPT, advance, oddsTag, pressTool, tag } from '../support/site.js';

const site = await useSite();
const LOGO = '<img slot="logo" src="/demo/icon.svg" alt="Our mark" width="900" height="900">';
const LINE = '<a slot="result" href="#shop">Get the wooden set</a>';
const withChildren = (html, children) => html.replace('></', `>${children}</`);
const heightOf = async (locator) => (await locator.boundingBox()).height;

/** The parts of the element that lie under some of this child. */
const coveredBy = (child) =>
  child.evaluate((element) => {
    const own = element.getBoundingClientRect();
    const parts = element.parentElement.shadowRoot.querySelectorAll(
      '.die, .total, .stand, .count, button, .result table, figcaption, .lanes',
    );
    return [...parts]
      .filter((part) => !(element.slot === 'result' && part.closest('.lanes')))
      .filter((part) => {
        const { left, right, top, bottom } = part.getBoundingClientRect();
        return (
          Math.min(right, own.right) - Math.max(left, own.left) > 1 &&
          Math.min(bottom, own.bottom) - Math.max(top, own.top) > 1
        );
      })
      .map(({ className }) => className);
  });

describe("the publisher's mark and line", () => {
  for (const game of ['players="2"', 'players="6" variant="three-dice"', 'mode="figure" dice="3+4"']) {
    it(`cost no height and cover nothing, at any width, with ${game}`, async () => {
      const bare = tag(`${game} chips="1" seed="slots" humans="all" speed="instant" save="none"`);
      const page = await site.open(withChildren(bare, LOGO + LINE) + bare);
      const [marked, plain] = await page.locator('help-your-neighbor').all();
      for (const table of [marked, plain]) await advance(table);
      const children = [page.getByAltText('Our mark'), ...(game.includes('figure') ? [] : [page.getByRole('link')])];
      for (const width of [296, 375, 600, 800, 1200]) {
        await page.setViewportSize({ width, height: 800 });
        assert.ok((await heightOf(marked)) <= (await heightOf(plain)), `at ${width} px`);
        for (const child of children) {
          const { width: across, height } = await child.boundingBox();
          assert.ok(Math.min(across, height) >= 16, `${across} by ${height} at ${width} px`);
          assert.deepEqual(await coveredBy(child), [], `at ${width} px`);
        }
      }
    });
  }

  it('are there in full screen, the line only with a result', async () => {
    const page = await site.open(withChildren(tag('chips="1" speed="instant"'), LOGO + LINE));
    await pressTool(tableIn(page), 'Full screen', 'switch');
    await page.waitForFunction('document.fullscreenElement');
    assert.equal(await page.getByRole('link').isVisible(), false);
    await advance(tableIn(page));
    assert.deepEqual(await coveredBy(page.getByAltText('Our mark')), []);
    await page.getByRole('link').press('Enter');
    assert.match(page.url(), /#shop$/);
  });

  it('keep a logo in words off the felt, where it could not be read', async () => {
    const page = await site.open(withChildren(tag('look="paper"'), '<b slot="logo">Oak Toys</b>'));
    const colors = await page.getByText('Oak Toys').evaluate((logo) => {
      const { color, backgroundColor } = getComputedStyle(logo);
      return { color, backgroundColor };
    });
    assert.equal(colors.backgroundColor, 'rgb(255, 254, 250)');
    assert.notEqual(colors.color, 'rgb(255, 255, 255)');
  });

  it('leave an odds figure its height too', async () => {
    const bare = oddsTag('show="wins" deal="random"');
    const page = await site.open(withChildren(bare, LOGO) + bare, { viewport: { width: 320, height: 2000 } });
    const [marked, plain] = await Promise.all((await page.locator('help-your-neighbor-odds').all()).map(heightOf));
    assert.ok(Math.abs(marked - plain) < 0.1);
    assert.deepEqual(await coveredBy(page.getByAltText('Our mark')), []);
  });
});

describe('a heading', () => {
  const HEADING = '<h2 slot="heading">Our own words</h2>';

  it("stands above the table, and in place of a chart's title", async () => {
    const page = await site.open(withChildren(tag(), HEADING) + withChildren(oddsTag(), HEADING), {
      viewport: { width: 800, height: 1400 },
    });
    const [heading, felt] = await Promise.all(
      [page.getByRole('heading').first(), page.locator('[part=felt]')].map((one) => one.boundingBox()),
    );
    assert.ok(heading.y + heading.height <= felt.y);
    assert.equal(await page.getByRole('heading').last().isVisible(), true);
    assert.equal(await page.getByText('How the dice can fall').isVisible(), false);
  });

  it('is not needed to see that a house rule is in force', async () => {
    const page = await site.open(tag('rules="doubles-pay-double" panels="none"'));
    assert.equal(await page.locator('[part=felt]').getByText('Doubles pay double').isVisible(), true);
  });
});

it('a page with no doctype has a figure of the usual height, and a table of the height that it gives', async () => {
  const body = tag('mode="figure" dice="3+4" style="width: 360px"') + tag('style="height: 700px"');
  const page = await site.visit(site.add('/quirks.html', SCRIPT + body), { viewport: { width: 800, height: 800 } });
  await page.locator('[part=table]').nth(1).waitFor();
  assert.deepEqual(await Promise.all((await page.locator('[part=table]').all()).map(heightOf)), [376, 700]);
});
