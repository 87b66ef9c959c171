import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { stateOf, tableIn, useSite } from '../support/page-suite.js';
import { AUDIO_SPY, SCRIPT, advance, pressTool, startSite, tag } from '../support/site.js';
import { findUntidy } from '../support/untidy.js';

const site = await useSite();
const STAGED = 'hands="4 7 12 / 3 8 10 / 5 6 11 / 2 9" dice="3+5" humans="all"';
const styled = (css) => ({ head: `<style>body { margin: 0; font-family: sans-serif } ${css}</style>${SCRIPT}` });
const fontSizeOf = (locator) => locator.first().evaluate((element) => parseFloat(getComputedStyle(element).fontSize));

/** The ratio between the lightest and the darkest pixel in the middle of an element, as it is painted. */
async function contrastIn(locator) {
  const { x, y, width, height } = await locator.first().boundingBox();
  const clip = { x: x + width / 5, y: y + height / 5, width: width * 0.6, height: height * 0.6 };
  const png = await locator.page().screenshot({ clip, animations: 'disabled' });
  return locator.page().evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
      canvas.drawImage(image, 0, 0);
      const { data } = canvas.getImageData(0, 0, image.width, image.height);
      const linear = (at) => ((data[at] / 255 + 0.055) / 1.055) ** 2.4;
      const lights = Array.from(
        { length: data.length / 4 },
        (_, pixel) => 0.2126 * linear(pixel * 4) + 0.7152 * linear(pixel * 4 + 1) + 0.0722 * linear(pixel * 4 + 2),
      );
      return (Math.max(...lights) + 0.05) / (Math.min(...lights) + 0.05);
    },
    [...png],
  );
}

describe('a page that', () => {
  it('is a slide deck keeps its slide while a key works a control, and turns it otherwise', async () => {
    const deck = `<script>slide = 0; document.addEventListener('keydown', (event) => {
      if ([' ', 'ArrowRight', 'ArrowDown'].includes(event.key)) { event.preventDefault(); slide++; } })</script>`;
    const page = await site.open(tag(`${STAGED} speed="instant" open="log"`) + deck);
    await page.getByRole('button', { name: 'Roll' }).press('Space');
    await page.getByText('You rolled 8').first().waitFor();
    await page.getByLabel('Speed').press('ArrowDown');
    await page.getByRole('group', { name: 'Log' }).last().press('ArrowDown');
    assert.equal(await page.evaluate('slide'), 0);
    await page.getByRole('button', { name: 'Roll' }).press('ArrowRight');
    assert.equal(await page.evaluate('slide'), 1);
  });

  for (const css of [
    '',
    'transform: scale(0.5)',
    'transform: translate(90px) scale(1.6); width: 600px',
    'zoom: 1.5',
    'direction: rtl',
  ]) {
    it(`sets "${css}" on an ancestor sees the chip land on the pot`, async () => {
      const page = await site.open(`<div style="${css}">${tag(STAGED)}</div>`);
      const missedBy = await tableIn(page).evaluate(async (table) => {
        await table.roll();
        const [chip, pot] = ['.flights .chip', '[data-place=pot]'].map((selector) =>
          table.shadowRoot.querySelector(selector),
        );
        const [flight] = chip.getAnimations();
        flight.pause();
        flight.currentTime = flight.effect.getComputedTiming().endTime - 1;
        const [a, b] = [chip, pot].map((element) => element.getBoundingClientRect());
        return Math.hypot(a.x + a.width / 2 - b.x - b.width / 2, a.y + a.height / 2 - b.y - b.height / 2);
      });
      assert.ok(missedBy < 3, `missed by ${missedBy} px`);
    });
  }

  for (const [what, css, darkened] of [
    ['is darkened by the browser', '', true],
    ['has a clear surface', 'help-your-neighbor { --hyn-surface: transparent }'],
    [
      'lends its white text to a clear surface',
      'body { background: #123; color: #fff; --hyn-surface: transparent; --hyn-text: currentColor }',
    ],
    ['lends its text to a dark table', 'body { color-scheme: dark; color: #eee; --hyn-text: currentColor }'],
    ['has pale and dark seat colours', 'body { --hyn-seat-1: #ffe; --hyn-seat-2: #001 }'],
  ]) {
    it(`${what} keeps dice, tiles, names and the main button readable`, async () => {
      const page = await site.open(tag(`${STAGED} speed="instant"`), {
        ...styled(css),
        deviceScaleFactor: 2,
        colorScheme: darkened ? 'dark' : 'light',
      });
      if (darkened)
        await (await page.context().newCDPSession(page)).send('Emulation.setAutoDarkModeOverride', { enabled: true });
      await advance(tableIn(page), 1);
      for (const selector of [
        '[part=die]',
        '[part~=tile]',
        '[part~=lit]',
        '[data-seat="1"] .tile',
        '.total',
        '[part=button]',
        '.name',
        '[part=message]',
      ]) {
        const contrast = await contrastIn(page.locator(selector));
        assert.ok(contrast >= 4.5, `${selector}: ${contrast}`);
      }
    });
  }

  it('is printed with the table at the foot of a page keeps it whole, without its controls', async () => {
    const page = await site.open(
      `<main style="columns: 2; column-fill: auto; height: 700px"><div style="height: 500px"></div>${tag()}</main>`,
    );
    await page.emulateMedia({ media: 'print' });
    assert.equal(
      await page.locator('[part=table]').evaluate((table) => table.parentElement.getClientRects().length),
      1,
    );
    assert.equal(await page.getByRole('button').count(), 0);
  });
});

describe('a reader', () => {
  for (const setting of ['defaultFontSize=32', 'minimumFontSize=24', 'minimumFontSize=32']) {
    it(`with ${setting} gets larger text and a taller table, with nothing cut`, async (t) => {
      const browser = await startSite('.', { args: [`--blink-settings=${setting}`] });
      t.after(() => browser.stop());
      for (const game of ['players="6" chips="2"', 'variant="cards"', 'variant="claim" rounds="2" chips="2"']) {
        for (const width of [375, 800, 1280]) {
          const page = await browser.open(
            tag(`${game} seed="large" humans="all" speed="instant" panels="all" open="settings"`),
            { viewport: { width, height: 900 } },
          );
          await advance(tableIn(page), 2);
          assert.ok((await fontSizeOf(page.locator('.name'))) >= 24);
          assert.deepEqual(await tableIn(page).evaluate(findUntidy), [], `${game} at ${width} px`);
          await browser.closePages();
        }
      }
    });
  }

  for (const [width, height] of [
    [568, 320],
    [844, 390],
  ]) {
    it(`with a ${width} px phone held sideways sees Roll, the dice and every seat at once`, async () => {
      const page = await site.open(tag(), { ...styled(''), viewport: { width, height }, isMobile: true });
      for (const shown of await page.locator('[part=button], [part=die], [part~=seat]').all()) {
        const box = await shown.boundingBox();
        assert.ok(box.y >= 0 && box.y + box.height <= height, JSON.stringify(box));
      }
      assert.deepEqual(await tableIn(page).evaluate(findUntidy), []);
    });
  }

  it('with a phone held sideways sees all the numbers of a draft', async () => {
    const page = await site.open(tag('deal="draft"'), {
      ...styled(''),
      viewport: { width: 667, height: 375 },
      isMobile: true,
    });
    const { y, height } = await page.locator('[part=felt]').boundingBox();
    assert.ok(y + height <= 375);
  });

  it('still has Roll in a table that is too low for its seats', async () => {
    const page = await site.open(tag('players="6" style="width: 360px; height: 400px"'), styled(''));
    const { y, height } = await page.locator('[part=button]').boundingBox();
    assert.ok(y + height <= 400);
  });

  it('on a short phone is shown the panel that they open', async () => {
    const page = await site.open(tag('panels="all"'), { ...styled(''), viewport: { width: 320, height: 568 } });
    await page.getByRole('button', { name: 'Settings' }).click();
    await page.waitForFunction('scrollY > 200');
  });

  it('fills the screen with larger text, and comes back', async () => {
    const page = await site.open(tag('style="width: 760px"'), { viewport: { width: 1600, height: 900 } });
    const usual = await fontSizeOf(page.locator('[part=message]'));
    await page.getByRole('switch', { name: 'Full screen' }).click();
    await page.getByRole('switch', { name: 'Full screen', checked: true }).waitFor();
    assert.deepEqual(await page.locator('[part=table]').boundingBox(), { x: 0, y: 0, width: 1600, height: 900 });
    assert.ok((await fontSizeOf(page.locator('[part=message]'))) > 1.5 * usual);
    assert.deepEqual(await tableIn(page).evaluate(findUntidy), []);
    await page.getByRole('switch', { name: 'Full screen' }).click();
    await page.waitForFunction('!document.fullscreenElement');
  });

  it('on a phone is brought back to the table, and its Roll button, by Start this game', async () => {
    const page = await site.open(`${tag('panels="all" open="settings"')}<p style="height: 2000px"></p>`, {
      viewport: { width: 360, height: 640 },
    });
    await page.getByRole('button', { name: 'Start this game' }).click();
    await page.locator('[part=button]:focus').waitFor();
    assert.ok((await page.locator('[part=felt]').boundingBox()).y >= -1);
  });

  it('sees an idle table come to rest, even after a win', async () => {
    const page = await site.open(tag('chips="1" speed="fast"'));
    await advance(tableIn(page));
    await page.waitForFunction(`!document.querySelector('help-your-neighbor').shadowRoot.getAnimations().length`);
    assert.equal((await stateOf(tableIn(page))).phase, 'over');
  });
});

describe('sound', () => {
  const open = (attributes) => site.open(tag(`${STAGED} speed="fast" ${attributes}`), { head: AUDIO_SPY + SCRIPT });

  it('is silent, with no audio context, until it is asked for; and sleeps afterwards', async () => {
    const page = await open('');
    await page.getByRole('button', { name: 'Roll' }).click();
    await page.getByText('You rolled 8').first().waitFor();
    assert.equal(await page.evaluate('contexts.length'), 0);
    await page.getByRole('switch', { name: 'Sound' }).click();
    const hello = await page.evaluate('notes');
    await advance(tableIn(page), 1);
    assert.ok((await page.evaluate('notes')) >= hello + 9, 'a rattle, two dice and a chip');
    assert.equal(await page.evaluate('contexts.length'), 1);
    await page.waitForFunction('contexts[0].currentTime > 0 && contexts[0].state === "suspended"');
  });

  it('has no switch under sound="none"', async () => {
    assert.equal(await (await open('sound="none"')).getByRole('switch', { name: 'Sound' }).count(), 0);
  });

  it('is remembered', async () => {
    const page = await open('');
    await pressTool(tableIn(page), 'Sound', 'switch');
    await page.reload();
    await page.getByRole('switch', { name: 'Sound', checked: true }).waitFor();
  });
});
