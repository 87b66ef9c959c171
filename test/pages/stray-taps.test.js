import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { stateOf, tableIn, useSite } from '../support/page-suite.js';
import { advance, tag } from '../support/site.js';

const site = await useSite();
const PHONE = { viewport: { width: 375, height: 1000 }, hasTouch: true, isMobile: true };
const CARDS = 'variant="cards" rules="seven-turns-back" players="Mia, Leo" humans="all" dice="1+1,1+2,2+2,2+3,3+4"';

/** Taps one spot with a real finger, once for each of `times`. Each tap is stamped, so a busy machine changes nothing. */
async function tapAt(control, times, { across = 0.5 } = {}) {
  const page = control.page();
  const touch = await page.context().newCDPSession(page);
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  const start = Date.now() / 1000;
  for (const time of times) {
    const timestamp = start + time / 1000;
    const touchPoints = [{ x: x + width * across, y: y + height / 2 }];
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 0.03 });
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  }
}

const doubleTap = (control, options) => tapAt(control, [0, 200], options);
const button = (page, name) => page.getByRole('button', { name }).first();

async function openAfter(attributes, rolls) {
  const page = await site.open(tag(attributes), PHONE);
  await advance(tableIn(page), rolls);
  return page;
}

describe('a double tap', () => {
  it('on Undo takes back one real throw, and so does a double click', async () => {
    const page = await site.open(tag('mode="real-dice" players="2" speed="instant"'), PHONE);
    for (const face of '123456') await page.getByRole('button', { name: face, exact: true }).press('Enter');
    await doubleTap(button(page, 'Undo'));
    assert.equal((await stateOf(tableIn(page))).rolls, 2);
    await button(page, 'Undo').dblclick();
    assert.equal((await stateOf(tableIn(page))).rolls, 1);
  });

  it('on a card turns it up, and does not roll for the next player', async () => {
    const page = await openAfter(`${CARDS} speed="fast"`, 5);
    await doubleTap(page.locator('[part=pick]').first());
    assert.equal(await page.locator('.tumbling').count(), 0);
    const { phase, rolls, turn } = await stateOf(tableIn(page));
    assert.deepEqual({ phase, rolls, turn }, { phase: 'playing', rolls: 5, turn: 1 });
  });

  for (const control of ['button', 'dice']) {
    it(`on the ${control} throws the 7, and picks no card`, async () => {
      const page = await openAfter(`${CARDS} speed="instant"`, 4);
      await doubleTap(page.locator(`[part=${control}]`), { across: 0.8 });
      const { phase, rolls } = await stateOf(tableIn(page));
      assert.deepEqual({ phase, rolls }, { phase: 'choosing', rolls: 5 });
    });
  }

  it('near the end of Reset record only asks; a later tap resets', async () => {
    const page = await site.open(tag('chips="1" players="2" speed="instant" open="record"'), PHONE);
    const games = () => tableIn(page).evaluate((table) => table.record.games);
    await button(page, 'Roll').tap();
    await page.locator('[part=result]').waitFor();
    await doubleTap(button(page, 'Reset record'), { across: 0.95 });
    assert.equal(await games(), 1);
    await tapAt(button(page, 'Reset record'), [1000]);
    assert.equal(await games(), 0);
  });

  it('on Remove takes one saved game, and not the one that moves up', async () => {
    const page = await openAfter('humans="all" speed="instant"', 0);
    for (let games = 0; games < 3; games++) {
      await advance(tableIn(page), 2);
      await tableIn(page).evaluate((table) => table.newGame());
    }
    await button(page, 'Saved games').press('Enter');
    await doubleTap(button(page, /^Remove/));
    assert.equal(await page.getByRole('button', { name: /^Remove/ }).count(), 2);
  });

  it('on the dice pad enters a real double, and a third tap does not begin the next throw', async () => {
    const page = await openAfter('mode="real-dice" players="Mia, Leo"', 0);
    await tapAt(button(page, '4'), [0, 150, 300]);
    assert.equal((await stateOf(tableIn(page))).rolls, 1);
    assert.equal(await page.locator('[part=dice]').getAttribute('aria-label'), '4 + 4 = 8');
  });
});

describe('a second press of Enter', () => {
  it('does not roll when a card has handed the focus to Roll', async () => {
    const page = await openAfter(`${CARDS} speed="instant"`, 5);
    await page.locator('[part=pick]').first().focus();
    const keys = await page.context().newCDPSession(page);
    const start = Date.now() / 1000;
    const enter = async (time) => {
      const key = { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 13, timestamp: start + time / 1000 };
      await keys.send('Input.dispatchKeyEvent', { type: 'keyDown', text: '\r', ...key });
      await keys.send('Input.dispatchKeyEvent', { type: 'keyUp', ...key });
      await page.evaluate(() => new Promise(requestAnimationFrame));
      return (await stateOf(tableIn(page))).rolls;
    };
    assert.deepEqual([await enter(0), await enter(200), await enter(1200)], [5, 5, 6]);
  });
});

describe('the result', () => {
  it('takes no tap before it can be seen', async () => {
    const page = await openAfter('chips="1" players="2" speed="slow"', 1);
    const result = page.locator('[part=result]');
    await result.evaluate((card) => card.getAnimations().forEach((animation) => animation.pause()));
    await tapAt(button(page, 'Close'), [0]);
    assert.equal(await result.count(), 1);
    await result.evaluate((card) => card.getAnimations().forEach((animation) => animation.finish()));
    await tapAt(button(page, 'Close'), [1000]);
    assert.equal(await result.count(), 0);
  });
});
