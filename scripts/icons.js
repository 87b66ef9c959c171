// Draws the kitchen table's icons from the site's own. A phone crops them, so the colour runs to the edge.
import { startSite } from '../test/support/site.js';

const site = await startSite('demo');
for (const size of [192, 512]) {
  const page = await site.open(
    `<style>body { margin: 0; background: #1f6f55 }</style>
    <img src="/icons/icon.svg" style="display: block; width: 84vw; padding: 8vw">`,
    { head: '', viewport: { width: size, height: size } },
  );
  await page.screenshot({ path: `demo/icons/${size}.png` });
}
await site.stop();
