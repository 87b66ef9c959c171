import { reservingRule } from '../support/examples.js';
import { startSite, tag } from '../support/site.js';
import { SLOWDOWN, median, metricsOf, ms, report } from './measure.js';

const LONG_GAME = 'variant="pay-roller" deal="even" chips="99"';

const tableIn = (page) => page.locator('help-your-neighbor');

async function playOn(table, moves) {
  table.speed = 'instant';
  for (let made = 0; made < moves; made++) await table.roll();
  table.speed = 'fast';
}

/** From the dice landing until the table is laid out. */
async function timeThrow(table) {
  let landed;
  // The table's own timer lands the dice, so the clock starts as that timer fires.
  const realTimeout = setTimeout;
  window.setTimeout = (task, delay) => realTimeout(() => task((landed = performance.now())), delay);
  await table.roll();
  table.getBoundingClientRect();
  window.setTimeout = realTimeout;
  return performance.now() - landed;
}

async function openTable(site, attributes, movesBefore = 0) {
  const table = tableIn(await site.open(tag(`${attributes} seed="bench" humans="all"`)));
  await table.evaluate(playOn, movesBefore);
  return table;
}

async function perThrow(site, attributes) {
  const table = await openTable(site, attributes);
  await metricsOf(table.page(), SLOWDOWN);
  const times = [];
  while (times.length < 21) times.push(await table.evaluate(timeThrow));
  await site.closePages();
  return median(times);
}

/** Two pages make the same throws, turn about. They run at full speed, as each slowed page would keep a core busy. */
async function costOfSaving(site, attributes, movesBefore) {
  const saving = await openTable(site, `${attributes} save="all"`, movesBefore);
  const notSaving = await openTable(site, `${attributes} save="none"`, movesBefore);
  const ratios = [];
  while (ratios.length < 151) ratios.push((await saving.evaluate(timeThrow)) / (await notSaving.evaluate(timeThrow)));
  await site.closePages();
  return median(ratios);
}

const playWithOdds = () =>
  void Object.assign(document.querySelector('help-your-neighbor'), { open: 'odds', autoplay: true });

async function showFigures(figures) {
  for (const show of figures) {
    document.body.insertAdjacentHTML('beforeend', `<help-your-neighbor-odds show="${show}"></help-your-neighbor-odds>`);
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

/** Watches the main thread for four seconds after `start` has run in the page. */
async function tasksWhile(site, body, start, argument) {
  const page = await site.open(body);
  await page.evaluate(() => {
    window.longTasks = [];
    new PerformanceObserver((list) => window.longTasks.push(...list.getEntries())).observe({ type: 'longtask' });
  });
  await page.evaluate(start, argument);
  await page.waitForTimeout(4000);
  const durations = await page.evaluate('longTasks.map(({ duration }) => duration)');
  await site.closePages();
  return `${durations.length} of 50 ms or more${durations.length ? `, at most ${ms(Math.max(...durations))}` : ''}`;
}

async function layoutShift(site) {
  const page = await site.open(`${tag('chips="3" speed="fast" autoplay')}<p>The article goes on.</p>`, {
    head: `<style>${reservingRule()}</style>`,
    viewport: { width: 360, height: 800 },
  });
  await metricsOf(page, SLOWDOWN);
  const shifts = await page.evaluate(async () => {
    const shift = { load: 0, game: 0 };
    let phase = 'load';
    new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shift[phase] += value))).observe({
      type: 'layout-shift',
    });
    const next = (type) => new Promise((resolve) => document.addEventListener(type, resolve));
    await new Promise((resolve) => setTimeout(resolve, 300));
    import('/dist/help-your-neighbor.js');
    await next('roll');
    phase = 'game';
    await next('win');
    return shift;
  });
  await site.closePages();
  return shifts;
}

async function idleScriptTime(site) {
  const page = await site.open(tag().repeat(20));
  await tableIn(page).evaluateAll((tables) => Promise.all(tables.map((table) => table.updateComplete)));
  const metrics = await metricsOf(page, SLOWDOWN);
  await page.waitForTimeout(2000);
  const before = await metrics();
  await page.waitForTimeout(3000);
  const after = await metrics();
  return (
    1000 *
    ['ScriptDuration', 'RecalcStyleDuration', 'LayoutDuration'].reduce(
      (total, name) => total + after[name] - before[name],
      0,
    )
  );
}

export async function benchPage() {
  const site = await startSite();
  console.log(`  (Chromium, with the CPU slowed ${SLOWDOWN} times)`);
  for (const attributes of ['variant="two-dice"', 'variant="cards" players="6"']) {
    report(`script and layout per throw, ${attributes}`, ms(await perThrow(site, attributes)));
  }
  const { load, game } = await layoutShift(site);
  report('layout shift on loading; during a game', `${load.toFixed(4)}; ${game.toFixed(4)}`);
  report('script, style and layout of 20 idle tables in 3 s', ms(await idleScriptTime(site)));
  await site.closePages();

  console.log('  (at full speed)');
  report('a throw with saving on, against one without', (await costOfSaving(site, 'chips="99"')).toFixed(2));
  report('the same, 3,500 rolls into a game', (await costOfSaving(site, LONG_GAME, 3500)).toFixed(2));
  for (const attributes of [
    'variant="3-dice" players="6" chips="99"',
    'variant="cards"',
    'variant="pay-roller" chips="99"',
  ]) {
    report(
      `tasks with odds open, ${attributes.replace(/\w+=|"/g, '')}`,
      await tasksWhile(site, tag(`${attributes} seed="bench" speed="fast"`), playWithOdds),
    );
  }
  const figures = [
    'wins" deal="random" players="6',
    'length" variant="cards',
    'length" variant="3-dice" chips="99',
    'hands',
    'trials',
  ];
  report('tasks while five odds figures are worked out', await tasksWhile(site, '', showFigures, figures));
  await site.stop();
}
