import { readFileSync } from 'node:fs';
import { oddsTag, startSite, tag } from '../support/site.js';
import { SLOWDOWN, median, metricsOf, ms, report } from './measure.js';

const RUNS = 9;
const DROP_IN = '/dist/help-your-neighbor.js';
const PEER = readFileSync('node_modules/chessboard-element/bundled/chessboard-element.bundled.js', 'utf8');

const PROSE = `<p>${'An article goes on between its tables and figures. '.repeat(8)}</p>`;
const FIGURES = [
  tag('variant="cards"'),
  tag('mode="figure" dice="3+5"'),
  oddsTag('show="ways"'),
  tag('variant="counters"'),
  oddsTag('show="length"'),
];
const ARTICLE = [tag(), ...Array.from({ length: 19 }, (_, index) => FIGURES[index % FIGURES.length])].join(PROSE);

/** From the call of `import` until every element has had its first update, and the page is laid out. */
async function startUp(site, script, body) {
  const page = await site.open(PROSE + body, { head: '' });
  await page.evaluate((script) => fetch(script).then((response) => response.text()), script);
  // The browser is still busy with the new page's processes.
  await page.waitForTimeout(500);
  await metricsOf(page, SLOWDOWN);
  const time = await page.evaluate(async (script) => {
    const start = performance.now();
    await import(script);
    // Not `updateComplete`, which would have those below the fold drawn at once.
    while ([...document.body.children].some((element) => element.isUpdatePending)) await null;
    document.body.getBoundingClientRect();
    return performance.now() - start;
  }, script);
  await site.closePages();
  return time;
}

/** Turn about, so that the machine's moods fall on all alike. */
export async function benchStartUp() {
  const site = await startSite();
  const peer = site.add('/peer.js', PEER);
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    runs.push({
      peer: await startUp(site, peer, '<chess-board position="start" style="width: 560px"></chess-board>'),
      one: await startUp(site, DROP_IN, tag()),
      twenty: await startUp(site, DROP_IN, ARTICLE),
    });
  }
  const medianOf = (read) => median(runs.map(read));
  report('chessboard-element 1.2.0', ms(medianOf(({ peer }) => peer)));
  report('one table', ms(medianOf(({ one }) => one)));
  report('an article of twenty tables and figures', ms(medianOf(({ twenty }) => twenty)));
  report('one table, against the chessboard', medianOf(({ one, peer }) => one / peer).toFixed(2));
  report('twenty, against one', medianOf(({ twenty, one }) => twenty / one).toFixed(2));
  await site.stop();
}
