// The manual's own recipe for blending a table into its page.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { tableIn, useSite } from '../support/page-suite.js';
import { SCRIPT, oddsTag, tag } from '../support/site.js';

const site = await useSite();
const withChildren = (html, children) => html.replace('></', `>${children}</`);

function openBlended(body, { text = '#222', page = '#fff', felt = page, width = 375 }) {
  const style = `body { color: ${text}; background: ${page}; --hyn-surface: transparent; --hyn-text: currentColor; --hyn-felt: ${felt} }`;
  return site.open(body, { head: `<style>${style}</style>${SCRIPT}`, viewport: { width, height: 800 } });
}

/** The luminance of the screen at a point, from 0 to 1. */
async function luminanceAt(page, x, y) {
  const picture = await page.screenshot({ clip: { x, y, width: 1, height: 1 } });
  const channels = await page.evaluate(
    async (bytes) => {
      const canvas = new OffscreenCanvas(1, 1).getContext('2d');
      canvas.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      return [...canvas.getImageData(0, 0, 1, 1).data];
    },
    [...picture],
  );
  return [0.2126, 0.7152, 0.0722].reduce((total, weight, at) => total + weight * (channels[at] / 255) ** 2.2, 0);
}

const contrastOf = (a, b) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);

for (const felt of ['#7a2336', 'navy']) {
  it(`a text logo has its own backing on a felt of ${felt}`, async () => {
    const page = await openBlended(withChildren(tag(), '<b slot="logo">Oak Toys</b>'), { felt, text: '#000' });
    await page.locator('[part=felt]').waitFor();
    const { x, y, width } = await page.locator('b').boundingBox();
    assert.ok(contrastOf(await luminanceAt(page, x + width / 2, y + 1), 0) > 7);
  });
}

for (const colours of [{ page: '#14161c', text: '#eee' }, { page: '#fff' }]) {
  it(`a comparison's first series shows with a felt that matches a page of ${colours.page}`, async () => {
    const page = await openBlended(oddsTag('show="length" versus="chips: 5"'), colours);
    const { x, y, width, height } = await page.locator('.key i').first().boundingBox();
    const [series, behind] = [await luminanceAt(page, x + width / 2, y + height / 2), await luminanceAt(page, 2, 2)];
    assert.ok(contrastOf(series, behind) > 3);
  });
}

it("a chart's logo of several words is whole, on one line", async () => {
  const page = await openBlended(withChildren(oddsTag(), '<b slot="logo">Riverside Primary School</b>'), {
    width: 320,
  });
  await page.locator('[part=figure]').waitFor();
  const overflow = await page
    .locator('b')
    .evaluate((logo) => [logo.scrollWidth - logo.clientWidth, logo.scrollHeight - logo.clientHeight]);
  assert.deepEqual(overflow, [0, 0]);
});

describe("a dark iframe's corners", () => {
  for (const [scheme, background] of [
    ['dark', '#000'],
    ['light', '#fff'],
  ]) {
    it(`show a ${scheme} page`, async () => {
      const frame = '<iframe src="/dist/embed.html?theme=dark" width="360" height="560" style="border: 0"></iframe>';
      const page = await site.open(frame, {
        head: `<style>html { color-scheme: ${scheme}; background: ${background} }</style>`,
        // An emulated preference would hide that a frame takes its own from the page round it.
        colorScheme: null,
      });
      await page.frameLocator('iframe').locator('[part=felt]').waitFor();
      assert.equal(await luminanceAt(page, 8, 8), await luminanceAt(page, 2, 2));
    });
  }
});

it('a child shows at once in a slot that it is moved to', async () => {
  const page = await site.open(withChildren(tag(), '<b slot="heading">Oak Toys</b>'));
  await tableIn(page).locator('[part=felt]').waitFor();
  await page.locator('b').evaluate((child) => (child.slot = 'logo'));
  assert.ok(await page.locator('b').isVisible());
});
