import { readFileSync } from 'node:fs';
import { startSite, tag } from '../support/site.js';
import { SLOWDOWN, median, metricsOf, ms, report } from './measure.js';
import { RELEASE, dropInsAt } from './release.js';

const RUNS = 15;
const PEER = readFileSync('node_modules/chessboard-element/bundled/chessboard-element.bundled.js', 'utf8');
const PROSE = `<p>${'The page already shows some text. '.repeat(8)}</p>`;

/** From the call of `import` until every element has had its first update, and the page is laid out. */
async function startUp(site, script, page) {
  await page.evaluate((script) => fetch(script).then((response) => response.text()), script);
  // The browser is still busy with the new page's processes.
  await page.waitForTimeout(500);
  await metricsOf(page, SLOWDOWN);
  const time = await page.evaluate(async (script) => {
    const elements = [...document.querySelectorAll(':not(:defined)')];
    const start = performance.now();
    await import(script);
    while (elements.some((element) => element.isUpdatePending)) await null;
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
  const [today, released] = dropInsAt(site);
  const alone = async (script, markup) => startUp(site, script, await site.open(PROSE + markup, { head: '' }));
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    runs.push({
      peer: await alone(peer, '<chess-board position="start" style="width: 560px"></chess-board>'),
      table: await alone(today, tag()),
      released: released && (await alone(released, tag())),
    });
  }
  const timeOf = (name) => ms(median(runs.map((run) => run[name])));
  const ratioTo = (other) => median(runs.map((run) => run.table / run[other])).toFixed(2);
  report('chessboard-element 1.2.0', timeOf('peer'));
  report('one table', timeOf('table'));
  report('one table, against the chessboard', ratioTo('peer'));
  if (released) report(`one table, against ${RELEASE}`, ratioTo('released'));
  await site.stop();
}
