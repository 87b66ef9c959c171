import { startSite, tag } from '../support/site.js';
import { median, metricsOf, ms, report } from './measure.js';
import { RELEASE, dropInsAt } from './release.js';

const THROWS = 15;
/** Every animation of a throw has ended by then. */
const SETTLED_MS = 1500;

async function openTable(site, script, attributes) {
  const page = await site.open(tag(`${attributes} seed="bench" humans="all"`), {
    head: `<script type="module" src="${script}"></script>`,
  });
  const metrics = await metricsOf(page);
  /** All that the main thread does from the press until the table is at rest. */
  return async function measureThrow() {
    const before = await metrics();
    await page.evaluate(`document.querySelector('help-your-neighbor').roll()`);
    await new Promise((resolve) => setTimeout(resolve, SETTLED_MS));
    const after = await metrics();
    return {
      time: 1000 * (after.TaskDuration - before.TaskDuration),
      passes: after.RecalcStyleCount - before.RecalcStyleCount,
    };
  };
}

/** Throw about, at full speed: each slowed page would keep a core busy. */
export async function benchThrow() {
  const site = await startSite();
  const scripts = dropInsAt(site);
  for (const attributes of ['variant="two-dice"', 'variant="cards"']) {
    const tables = await Promise.all(scripts.map((script) => openTable(site, script, attributes)));
    const runs = [];
    for (let run = 0; run < THROWS; run++) runs.push([await tables[0](), await tables[1]?.()]);
    const costOf = (index) =>
      `${ms(median(runs.map((run) => run[index].time)))} in ${median(runs.map((run) => run[index].passes))} style passes`;
    report(`an animated throw, ${attributes}`, costOf(0));
    if (RELEASE)
      report(`against ${RELEASE}`, median(runs.map(([today, released]) => today.time / released.time)).toFixed(2));
    await site.closePages();
  }
  await site.stop();
}
