import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { fillPage, plainHtml } from 'help-your-neighbor/plain';
import { useSite } from '../support/page-suite.js';
import { printedText } from '../support/print.js';
import { oddsTag, tag } from '../support/site.js';

const site = await useSite();
const GAME = { mode: 'figure', players: 'Mia, Leo', hands: '2 3 4 5 6 / 7 8 9 10 11 12', chips: '2', dice: '1+2, 2+2' };
const opening = Object.entries(GAME).map(([name, value]) => `${name}="${value}"`);
const figure = (children) =>
  `<help-your-neighbor ${opening.join(' ')} style="height: 400px">${children}</help-your-neighbor>`;
const CHILDREN = '<h3 slot="heading">Watch Mia</h3><p slot="step-2">And <b>out</b>.</p><p slot="step-1">One to go.</p>';
const FILLED = fillPage(figure(CHILDREN)).html;
const WHOLE =
  /^ ?Watch Mia.*At the start.*1\. Mia rolled 3.*2\. Leo rolled 4.*0 chips Won 2 chips.*wins the pot of 2 chips! Move 1 of 2 One to go\. Move 2 of 2 And out\. The end\. $/;

async function open(html) {
  const page = await site.open(`${html}<p>The end.</p>`);
  await page.locator('[part=table]').first().waitFor();
  return page;
}

describe('a printed worked example', () => {
  it('is its moves, its result and its captions, and is the same figure afterwards', async () => {
    const page = await open(FILLED);
    await page.getByRole('button', { name: 'Next' }).click();
    await page.getByText('One to go.', { exact: true }).waitFor();
    const printed = await printedText(page);
    assert.match(printed, WHOLE);
    assert.doesNotMatch(printed, /\?/);
    assert.equal(await page.locator('[part=table] [name=step-1]').evaluate((slot) => slot.assignedNodes().length), 1);
    assert.equal(await page.getByText('One to go.', { exact: true }).isVisible(), true);
    assert.equal(await page.getByText('At the start').isVisible(), false);
  });

  it('names the moves of captions that have no label, as an earlier release left them', async () => {
    const page = await open(figure(plainHtml('help-your-neighbor', GAME) + CHILDREN));
    assert.match(await printedText(page), WHOLE);
  });

  it('says a caption once, at its move, if the plain version has it', async () => {
    const plain = plainHtml('help-your-neighbor', GAME, { captions: { 1: 'One to go.' } });
    const printed = await printedText(await open(figure(`${plain}<p slot="step-1" hidden>One to go.</p>`)));
    assert.match(printed, /One to go\. 2\. Leo.*2 chips! The end/);
  });

  it("is ready within a script's print(), and where only the medium changes", async () => {
    const page = await open(FILLED);
    const slotWhilePrinting = await page
      .locator('[slot=fallback]')
      .first()
      .evaluate((plain) => {
        dispatchEvent(new Event('beforeprint'));
        const name = plain.assignedSlot?.name;
        dispatchEvent(new Event('afterprint'));
        return name;
      });
    assert.equal(slotWhilePrinting, 'fallback');
    await page.emulateMedia({ media: 'print' });
    await page.getByText('At the start').waitFor();
  });
});

it('a table, a chart, a still picture and a figure with no plain version print as they are drawn', async () => {
  const page = await open(
    fillPage(tag() + oddsTag() + tag('mode="figure"')).html + figure('<p slot="fallback">Mine</p>'),
  );
  await page.emulateMedia({ media: 'print' });
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  assert.equal(await page.locator('[part=table]:visible').count(), 4);
  assert.equal(await page.locator('[slot=fallback]:visible').count(), 0);
});
