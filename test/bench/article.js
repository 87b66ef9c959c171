import { readFileSync } from 'node:fs';
import { startSite } from '../support/site.js';
import { SLOWDOWN, median, metricsOf, ms, report } from './measure.js';
import { RELEASE, demosAt } from './release.js';

const RUNS = Number(process.env.RUNS ?? 9);
const WATCHED_MS = 5000;
const PHONE = { viewport: { width: 412, height: 823 }, isMobile: true };

const ARTICLE = readFileSync('demo/index.html', 'utf8');
const BARE = ARTICLE.replace(/<(script|help-your-neighbor[\w-]*).*?<\/\1\s*>/gs, '');
const tenfold = (html) => html.replace(/(?<=<main>).*(?=<\/main>)/s, (content) => content.repeat(10));

function watchTasks() {
  window.longTasks = [];
  new PerformanceObserver((list) => window.longTasks.push(...list.getEntries())).observe({ type: 'longtask' });
}

/** Blocking time is all that tasks take beyond 50 ms each. */
async function load(site, path) {
  const page = await site.visit('about:blank', PHONE);
  await page.addInitScript(watchTasks);
  // The new page's processes start while the last one's stop.
  await page.goto(site.urlOf(site.add('/empty.html', '')));
  await page.waitForTimeout(500);
  await metricsOf(page, SLOWDOWN);
  await page.goto(site.urlOf(path), { waitUntil: 'commit' });
  await page.waitForTimeout(WATCHED_MS);
  const durations = await page.evaluate('longTasks.map(({ duration }) => duration)');
  const drawn = await page.locator('[part=table]').count();
  await site.closePages();
  return { blocking: durations.reduce((sum, time) => sum + time - 50, 0), longest: Math.max(0, ...durations), drawn };
}

/** Turn about, so that the machine's moods fall on all alike. */
export async function benchArticle() {
  const site = await startSite();
  const [today, released] = demosAt(site);
  const pages = {
    'the same page with no game': site.add(`${today}bare.html`, BARE),
    "the demo's article": today,
    'ten times as long, with no game': site.add(`${today}long-bare.html`, tenfold(BARE)),
    'ten times as long': site.add(`${today}long.html`, tenfold(ARTICLE)),
    ...(released && { [`the article at ${RELEASE}`]: released }),
  };
  const runs = Object.keys(pages).map(() => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [index, path] of Object.values(pages).entries()) runs[index].push(await load(site, path));
  }
  Object.keys(pages).forEach((name, index) => {
    const usual = (figure) => median(runs[index].map((run) => run[figure]));
    report(name, `blocked ${ms(usual('blocking'))}; longest task ${ms(usual('longest'))}; ${usual('drawn')} drawn`);
  });
  if (released) {
    const ratios = runs[1].map(({ blocking }, run) => blocking / runs.at(-1)[run].blocking);
    const [least, middle, most] = [Math.min(...ratios), median(ratios), Math.max(...ratios)].map((ratio) =>
      ratio.toFixed(2),
    );
    report(`blocking time against ${RELEASE}, run by run`, `${middle} (${least} to ${most})`);
  }
  await site.stop();
}
