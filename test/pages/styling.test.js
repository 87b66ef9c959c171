import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { stateOf, tableIn, useSite } from '../support/page-suite.js';
import { SCRIPT, advance, tag } from '../support/site.js';

const site = await useSite();
const STAGED = 'hands="4 7 12 / 3 8 10 / 5 6 11 / 2 9" dice="3+5" humans="all" speed="instant"';
const styleOf = (locator, property) =>
  locator.first().evaluate((element, property) => getComputedStyle(element)[property], property);

/** Where everything in the table stands, and how it is written and painted. */
const lookOf = (page) =>
  tableIn(page).evaluate((table) =>
    [...table.shadowRoot.querySelectorAll('[part=table], [part=table] *')].map((element) => {
      const { font, color, background, border, textAlign, textTransform, textShadow } = getComputedStyle(element);
      return [
        JSON.stringify(element.getBoundingClientRect()),
        font,
        color,
        background,
        border,
        textAlign,
        textTransform,
        textShadow,
      ].join(' ');
    }),
  );

async function afterOneThrow(css, options, attributes = '') {
  const head = `<style>body { margin: 0; font-family: sans-serif; width: 400px } ${css}</style>${SCRIPT}`;
  const page = await site.open(tag(`${STAGED} ${attributes}`), { head, ...options });
  await advance(tableIn(page), 1);
  return page;
}

describe('a page that', () => {
  for (const [what, css] of [
    ['shrinks the root font', 'html { font-size: 62.5% }'],
    [
      'has a reset',
      '*, ::before, ::after { box-sizing: border-box; margin: 0; padding: 0; border: 0 solid; background: none } button { all: unset }',
    ],
    [
      'passes down hostile text styles',
      'body { color: white; text-align: center; text-transform: uppercase; line-height: 0; letter-spacing: 4px; font-style: italic; font-weight: 100; white-space: pre; text-indent: 2em; text-shadow: 1px 1px red; word-break: break-all }',
    ],
  ]) {
    it(`${what} gets the very same look`, async () => {
      const [plain, styled] = [await afterOneThrow(''), await afterOneThrow(css)];
      assert.deepEqual(await lookOf(styled), await lookOf(plain));
    });
  }

  for (const [what, markup] of [
    ['flex item', `<div style="display: flex">${tag()}</div>`],
    ['centred flex item', `<div style="display: flex; flex-direction: column; align-items: center">${tag()}</div>`],
    ['grid item', `<div style="display: grid; place-items: center">${tag()}</div>`],
    ['float', tag('style="float: left"')],
    ['table cell', `<table><tr><td>${tag()}</td></tr></table>`],
  ]) {
    it(`makes it a ${what} gets a sensible width, wide and narrow`, async () => {
      for (const [width, least] of [
        [1200, 600],
        [320, 280],
      ]) {
        const page = await site.open(markup, { viewport: { width, height: 700 } });
        assert.ok((await page.locator('[part=table]').boundingBox()).width >= least);
        assert.equal(await page.evaluate('document.documentElement.scrollWidth'), width);
      }
    });
  }

  it('gives it 280 px, with six long names, never scrolls sideways, whichever panel is open', async () => {
    const names = [...'ABCDEF'].map((letter) => letter.repeat(40));
    const page = await site.open(tag(`players="${names}" humans="all" speed="instant" panels="all" chips="2"`), {
      head: `<style>body { margin: 0 }</style>${SCRIPT}`,
      viewport: { width: 280, height: 600 },
    });
    await advance(tableIn(page));
    for (const tab of await page.locator('[part=tab]').all()) {
      await tab.click();
      assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 280, await tab.textContent());
    }
  });

  it('is right-to-left mirrors the race, but not the dice', async () => {
    const page = await afterOneThrow('body { direction: rtl }');
    const xs = (selector) =>
      page.locator(selector).evaluateAll((elements) => elements.map((element) => element.getBoundingClientRect().x));
    const [[pawn], [flag], [first, second]] = [await xs('.pawn'), await xs('.flag'), await xs('[part=die]')];
    assert.ok(pawn > flag, 'the race runs to the left');
    assert.ok(first < second, 'the dice keep their order');
    const [label, count] = await xs('[part=pot] .badge > *');
    assert.ok(label < count, 'English reads "Pot 1"');
  });

  it('forces colours keeps pips, chips and the lit number distinct', async () => {
    const page = await afterOneThrow('', { forcedColors: 'active', colorScheme: 'dark' });
    const [lit, plain] = [page.locator('[part~=lit]'), page.locator('[part~=tile]:not([part~=lit])')];
    assert.notEqual(await styleOf(lit, 'backgroundColor'), await styleOf(plain, 'backgroundColor'));
    assert.equal(await styleOf(lit, 'outlineStyle'), 'solid');
    assert.equal(await styleOf(plain, 'outlineStyle'), 'none');
    assert.equal(await styleOf(page.locator('[part=die] svg'), 'stroke'), 'rgb(42, 35, 48)');
    assert.notEqual(
      await styleOf(page.locator('[part=chips] .chip'), 'backgroundColor'),
      await styleOf(page.locator('[part~=seat]'), 'backgroundColor'),
    );
  });

  it('is zoomed to 200% on a small laptop fits without a sideways scroll', async () => {
    const page = await afterOneThrow('body { width: auto }', {
      viewport: { width: 512, height: 384 },
      deviceScaleFactor: 2,
    });
    assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 512);
    assert.ok((await page.locator('[part=die]').first().boundingBox()).width >= 44);
  });

  it('prints keeps its colours', async () => {
    const page = await afterOneThrow('');
    await page.emulateMedia({ media: 'print' });
    for (const name of ['die', 'lit', 'felt'])
      assert.equal(await styleOf(page.locator(`[part~=${name}]`), 'printColorAdjust'), 'exact');
  });

  it('sets hidden hides it, even against its own display rule', async () => {
    const page = await afterOneThrow('help-your-neighbor { display: block }', {}, 'hidden');
    assert.equal(await tableIn(page).boundingBox(), null);
  });

  it('is on a phone takes fast taps as taps, not as a zoom', async () => {
    const page = await site.open(tag(STAGED), {
      hasTouch: true,
      isMobile: true,
      viewport: { width: 360, height: 640 },
    });
    for (let taps = 0; taps < 3; taps++) await page.getByRole('button', { name: 'Roll' }).tap();
    await page.waitForFunction(`document.querySelector('help-your-neighbor').state.rolls === 3`);
    assert.equal(await styleOf(page.locator('[part=table]'), 'touchAction'), 'manipulation');
    assert.equal(await page.evaluate('visualViewport.scale'), 1);
  });

  for (const [reducedMotion, moves] of [
    ['no-preference', true],
    ['reduce', false],
  ]) {
    it(`has prefers-reduced-motion: ${reducedMotion} ${moves ? 'sees' : 'sees no'} motion`, async () => {
      const page = await site.open(tag('humans="all"'), { reducedMotion });
      const animations = await tableIn(page).evaluate((table) =>
        table.roll().then(() => table.shadowRoot.getAnimations().length),
      );
      assert.equal(animations > 0, moves);
      assert.equal((await stateOf(tableIn(page))).rolls, 1);
    });
  }
});
