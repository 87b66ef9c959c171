import { after, afterEach } from 'node:test';
import axe from 'axe-core';
import { startSite } from './site.js';

/** A site that lasts for one test file, with fresh pages for each test. */
export async function useSite(root, browserOptions) {
  const site = await startSite(root, browserOptions);
  afterEach(() => site.closePages());
  after(() => site.stop());
  return site;
}

export const tableIn = (page) => page.locator('help-your-neighbor').first();
export const stateOf = (table) => table.evaluate((element) => element.state);

/** Each rule that axe finds broken, with where. */
export async function axeFindings(page) {
  if (!(await page.evaluate('!!window.axe'))) await page.evaluate(axe.source);
  await page.evaluate(() => Promise.all([...document.querySelectorAll('*')].map((element) => element.updateComplete)));
  // Axe gives up on text over a gradient. A card's is clear unless the page sets a surface, so it is taken away.
  await page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('.card-like, .plain { background-image: none }');
    for (const { shadowRoot } of document.querySelectorAll('*')) shadowRoot?.adoptedStyleSheets.push(sheet);
  });
  const { violations } = await page.evaluate(`axe.run({ rules: { 'target-size': { enabled: true } } })`);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}
