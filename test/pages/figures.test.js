import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { axeFindings, stateOf, tableIn, useSite } from '../support/page-suite.js';
import { oddsTag, tag } from '../support/site.js';

const site = await useSite();
const HANDS = 'hands="4 7 12 / 3 8 10 / 5 6 11 / 2 9"';

const workedOut = (page) =>
  page.waitForFunction(() =>
    [...document.querySelectorAll('help-your-neighbor-odds')].every(
      (figure) => figure.shadowRoot?.querySelector('figure') && !figure.shadowRoot.textContent.includes('…'),
    ),
  );

describe('a page with no script of its own', () => {
  it('shows each worked example of the rules', async () => {
    const examples = [
      ['dice="3+5"', 'Ana owns 8 and pays a chip', [10, 9, 10, 10]],
      ['dice="1+4" first="Ben"', 'Ben rolled 5. Ben owns 5', [10, 10, 9, 10]],
      ['dice="3+4" first="Cara" chips="1 2 3 8" pot="26"', 'You win the pot of 27 chips!', [0, 2, 3, 8]],
    ];
    const page = await site.open(examples.map(([attributes]) => tag(`mode="figure" ${HANDS} ${attributes}`)).join(''));
    for (const [index, [, sentence, chips]] of examples.entries()) {
      const figure = page.locator('help-your-neighbor').nth(index);
      await figure.getByRole('button', { name: 'Next' }).click();
      assert.ok((await figure.locator('[part=message]').textContent()).includes(sentence));
      assert.deepEqual((await figure.locator('[part=chips]').allInnerTexts()).map(Number), chips);
    }
  });

  it('shows each known figure', async () => {
    const known = [
      ['show="hands" hands="2 12"', ['2 5.6% 18 180']],
      ['show="wins" deal="random"', ['16 87.6%', '12 51.4%', '9 19.2%', '6 2.4%', '4 0.2%', 'balanced 4.9%']],
      ['show="wins"', ['8 14.6%', '9 24.4%', '10 36.2%', 'short hand 22.9%']],
      ['show="length" deal="random"', ['average 25.1', 'shortest 10', 'longest 37']],
      ['show="length"', ['average 27.6']],
      ['show="length" chips="5"', ['average 11.7']],
      ...Object.entries({ 2: 34.6, 3: 11.5, 5: 0.5, 6: 1.5 }).map(([seats, share]) => [
        `show="wins" players="${seats}"`,
        [`balanced ${share}%`],
      ]),
    ];
    const cardMeans = Object.entries({
      none: 88.1,
      'seven-turns-back': 95.5,
      'roll-again': 86.8,
      'helped-rolls': 88.1,
    });
    const page = await site.open(
      [
        ...known.map(([attributes]) => attributes),
        ...cardMeans.map(([rule]) => `show="length" variant="cards" rules="${rule}"`),
      ]
        .map(oddsTag)
        .join(''),
      // Figures below the fold would be drawn later.
      { viewport: { width: 760, height: 5000 } },
    );
    await workedOut(page);
    const texts = (await page.locator('figure').allInnerTexts()).map((text) => text.replace(/\s+/g, ' '));
    known.forEach(([attributes, figures], index) => {
      for (const figure of figures) assert.ok(texts[index].includes(` ${figure}`), `${attributes} shows ${figure}`);
    });
    cardMeans.forEach(([, mean], index) => {
      const [shown, margin] = /average ([\d.]+) ± ([\d.]+)/
        .exec(texts[known.length + index])
        .slice(1)
        .map(Number);
      // Its own margin, and two standard errors of the printed figure.
      assert.ok(Math.abs(shown - mean) <= margin + 0.22, `${shown} ± ${margin} for ${mean}`);
    });
  });
});

describe('figures', () => {
  for (const [theme, look] of [
    ['light', 'felt'],
    ['dark', 'playroom'],
  ]) {
    it(`pass axe, ${theme}`, async () => {
      const style = `theme="${theme}" look="${look}"`;
      const odds = ['ways', 'hands" editable="', 'wins', 'length', 'trials'].map((show) =>
        oddsTag(`show="${show}" ${style}`),
      );
      const page = await site.open(
        `<main><h1>Figures</h1>${tag(`mode="figure" dice="1+1" ${style}`)}${odds.join('')}</main>`,
      );
      await workedOut(page);
      await page.getByRole('button', { name: 'Move 7' }).click({ force: true });
      for (const summary of await page.locator('summary').all()) await summary.click();
      assert.deepEqual(await axeFindings(page), []);
    });
  }

  it('are stepped through by the arrow keys, which the page does not hear', async () => {
    const page = await site.open(
      `${tag('mode="figure" dice="1+1, 2+2, 3+3"')}<script>keys = 0; onkeydown = () => keys++</script>`,
    );
    await page.getByRole('button', { name: 'Next' }).focus();
    const steps = [];
    for (const key of ['ArrowRight', 'Enter', 'ArrowLeft', 'End', 'Home']) {
      await page.keyboard.press(key);
      steps.push((await stateOf(tableIn(page))).rolls);
    }
    assert.deepEqual(steps, [1, 2, 1, 3, 0]);
    assert.equal(await page.evaluate('keys'), 0);
  });
});
