// Makes the README's picture of the table, wide beside narrow.
import { advance, startSite, tag } from '../test/support/site.js';

const staged = 'hands="4 7 12 / 3 8 10 / 5 6 11 / 2 9" chips="4 7 5 8" pot="16" first="Cara" dice="3+5"';
const site = await startSite();
const page = await site.open(
  `<div style="display: flex; gap: 20px; font-family: Inter, 'Liberation Sans', system-ui, sans-serif">
    ${tag(`${staged} style="width: 820px"`)}
    ${tag('variant="cards" look="playroom" humans="all" dice="2+2, 4+5, 6+6, 1+2, 3+3, 2+6, 3+4, 5+5, 5+6, 2+3, 4+4, 1+2" style="width: 360px"')}
  </div>`,
  { viewport: { width: 1216, height: 576 }, deviceScaleFactor: 1.5, reducedMotion: 'reduce' },
);
const [wide, narrow] = await page.locator('help-your-neighbor').all();
await advance(wide, 1);
await advance(narrow, 12);
await page.screenshot({ path: 'docs/table.png', omitBackground: true });
await site.stop();
