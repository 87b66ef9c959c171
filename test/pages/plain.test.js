import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { fillPage } from 'help-your-neighbor/plain';
import { HOLD_THE_WAIT, reservingRule } from '../support/examples.js';
import { useSite } from '../support/page-suite.js';
import { SCRIPT, oddsTag, tag } from '../support/site.js';

const site = await useSite();
const VARIANTS = ['two-dice', 'three-dice', 'card-and-dice', 'counters', 'pay-roller', 'pass-the-pot'];

/** For each odds element, its plain version's titles, cells and facts that the live figure does not have, in order. */
function differences() {
  const textsIn = (root, selector) => [...root.querySelectorAll(selector)].map(({ textContent }) => textContent.trim());
  const numbersIn = (texts) => texts.filter((text) => /\d|∞/.test(text));
  return [...document.querySelectorAll('help-your-neighbor-odds')].flatMap((odds) => {
    const live = odds.shadowRoot;
    const isHands = odds.show === 'hands';
    const liveCells = [...(odds.show === 'length' ? textsIn(live, 'dd') : []), ...textsIn(live, 'td')];
    const cells = [numbersIn(textsIn(odds, isHands ? 'td + td' : 'td')), numbersIn(liveCells)];
    const hands = [textsIn(odds, 'th + td').join().match(/\w+/g), textsIn(live, '[part~=tile]')];
    // The live experiment has the reader's tally between the theory's columns.
    const theory = cells[1].reduce((left, cell) => (left[0] === cell ? left.slice(1) : left), cells[0]);
    const words = [...textsIn(live, 'figcaption p, .method'), ...(odds.show === 'trials' ? [] : textsIn(live, 'dd'))];
    const faults = [
      !cells[0].length && 'no numbers',
      odds.show === 'trials' ? theory.join() : `${cells[0]}` !== `${cells[1]}` && cells.join(' against '),
      isHands && `${hands[0]}` !== `${hands[1]}` && hands.join(' against '),
      ...words.filter((text) => !odds.textContent.includes(text)),
    ];
    return faults.filter(Boolean).map((fault) => `${odds.cloneNode().outerHTML}: ${fault}`);
  });
}

async function compare(figures, lang = 'en') {
  const head = SCRIPT + (lang === 'en' ? '' : `<script type="module" src="/dist/locales/${lang}.js"></script>`);
  const { html, filled } = fillPage(`<div lang="${lang}">${figures.map(oddsTag).join('')}</div>`);
  assert.equal(filled, figures.length);
  const page = await site.open(html, { head, viewport: { width: 760, height: 5000 } });
  await page.waitForFunction(() =>
    [...document.querySelectorAll('help-your-neighbor-odds')].every(
      ({ shadowRoot }) => shadowRoot?.querySelector('figure') && !shadowRoot.textContent.includes('…'),
    ),
  );
  assert.deepEqual(await page.evaluate(differences), []);
}

describe('the plain numbers equal the live ones', () => {
  for (const variant of VARIANTS) {
    it(`for every figure of ${variant}`, () => {
      const hands = variant === 'card-and-dice' ? 'hands="2 3 4 / 5 6 8"' : 'seed="plain"';
      const shows = ['"ways"', `"hands" ${hands}`, '"wins"', '"length"', '"trials"'];
      return compare(shows.map((show) => `show=${show} variant="${variant}" players="2" chips="4"`));
    });
  }

  for (const lang of ['de', 'ar']) {
    it(`for comparisons, in ${lang}`, () =>
      compare(['show="wins" versus="deal: even"', 'show="length" chips="3" versus="chips: 5"'], lang));
  }
});

describe('a filled page', () => {
  const FIGURE = 'mode="figure" dice="1+2"';
  const CAPTION = '<p slot="step-1">My caption</p>';
  const filledPage = (opening, children = '', name = 'help-your-neighbor') =>
    fillPage(`<${name} ${opening}>${children}</${name}><p id="next">The article goes on.</p>`).html;

  it('shows it all with scripts off, given the rule for reserving space', async () => {
    const page = await site.open(filledPage(FIGURE, CAPTION), {
      head: `<style>${reservingRule()}</style>`,
      javaScriptEnabled: false,
    });
    assert.match(await page.locator('body').innerText(), /At the start.*rolled 3.*Move 1 of 1\s+My caption/s);
    assert.equal(
      await page.locator('help-your-neighbor').evaluate((element) => getComputedStyle(element).overflow),
      'visible',
    );
  });

  for (const [what, html] of Object.entries({
    'a table': filledPage(''),
    'the British tag': filledPage('', '', 'help-your-neighbour'),
    'a worked example': filledPage(FIGURE, CAPTION),
    'an odds figure': filledPage('show="length"', '', 'help-your-neighbor-odds'),
  })) {
    it(`does not show the plain version of ${what} while the script is on its way, or jump`, async () => {
      let arrive;
      const slow = site.add(`/slow-${html.length}.js`, new Promise((resolve) => (arrive = resolve)));
      const page = await site.open(html, {
        head: `<style>${reservingRule()}</style>${HOLD_THE_WAIT}<script type="module" src="${slow}"></script>`,
        waitUntil: 'commit',
        viewport: { width: 376, height: 800 },
      });
      const before = await page.locator('#next').boundingBox();
      assert.equal(await page.locator('body').ariaSnapshot(), '- paragraph: The article goes on.');
      arrive(readFileSync('dist/help-your-neighbor.js'));
      await page.locator('[part=table]').waitFor();
      assert.ok(Math.abs((await page.locator('#next').boundingBox()).y - before.y) <= 1);
      assert.equal(await page.locator('[data-plain]:visible').count(), 0);
    });
  }

  it('shows a caption that is hidden from readers who get no figure', async () => {
    const page = await site.open(tag(`${FIGURE} step="1"`).replace('><', '><p slot="step-1" hidden>My caption</p><'), {
      head: `${SCRIPT}<style>[hidden] { display: none !important }</style>`,
    });
    await page.getByText('My caption').waitFor();
  });

  it('gives stray line breaks and empty paragraphs no room, and keeps real content', async () => {
    const children = [
      CAPTION,
      `<br>\n${CAPTION}<br><p></p><p> <br></p><p>&nbsp;</p>`,
      `${CAPTION}Beneath`,
      `${CAPTION}<p></p>Beneath`,
    ];
    const page = await site.open(children.map((inside) => tag(FIGURE).replace('><', `>${inside}<`)).join(''), {
      viewport: { width: 376, height: 2000 },
    });
    await page.getByRole('button', { name: 'Next' }).nth(3).waitFor();
    const [clean, stray, withText, withBoth] = await page.$$eval('help-your-neighbor', (all) =>
      all.map(({ offsetHeight }) => offsetHeight),
    );
    assert.deepEqual([stray, withBoth], [clean, withText]);
    assert.ok(withText > clean);
  });
});
