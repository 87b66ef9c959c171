import { htmlPage, startSite } from '../support/site.js';
import { median, ms, report } from './measure.js';

const TABLE = 'players="Mia, Leo" humans="all" speed="instant"';
const ONE_THROW = `${TABLE} chips="1"`;
const RUNS = 21;
const SETTLING_MS = 300;

/** The games played at each table. The first table is the one that is timed. */
const DEVICES = {
  'a new device': [],
  '100 results at one table': [100],
  '5,000 results at 200 tables': [2413, ...Array(199).fill(13)],
};

async function play({ attributes, games }) {
  for (const [number, count] of games.entries()) {
    document.body.innerHTML = `<help-your-neighbor id="table-${number}" ${attributes}></help-your-neighbor>`;
    const table = document.body.firstChild;
    await table.updateComplete;
    for (let game = 0; game < count; game++) {
      await table.roll();
      table.newGame();
    }
  }
}

async function timeVisit(attributes) {
  const timed = async (work) => {
    const start = performance.now();
    await work();
    document.body.getBoundingClientRect();
    return performance.now() - start;
  };
  let table;
  const load = (chips) => {
    document.body.innerHTML = `<help-your-neighbor id="table-0" chips="${chips}" ${attributes}></help-your-neighbor>`;
    table = document.body.firstChild;
    return table.updateComplete;
  };
  const loading = await timed(() => load(1));
  const win = await timed(() => table.roll());
  await load(99);
  await table.roll();
  return { loading, win, move: await timed(() => table.roll()) };
}

/** What was played is copied to a new browser, so that only what is stored tells the devices apart. */
async function deviceAfter(site, path, games) {
  const player = await site.visit(path);
  await player.evaluate(play, { attributes: ONE_THROW, games });
  const storageState = await player.context().storageState();
  await player.close();
  return site.visit(path, { storageState });
}

/** Turn about, so that the machine's moods fall on all alike. */
export async function benchYears() {
  const site = await startSite();
  const path = site.add('/years.html', htmlPage(''));
  const devices = [];
  for (const [name, games] of Object.entries(DEVICES))
    devices.push({ name, page: await deviceAfter(site, path, games), runs: [] });
  for (let run = 0; run < RUNS; run++) {
    for (const { page, runs } of devices) {
      await page.reload();
      await page.waitForTimeout(SETTLING_MS);
      runs.push(await page.evaluate(timeVisit, TABLE));
    }
  }
  for (const { name, runs } of devices) {
    const usual = (act) => `${act} ${ms(median(runs.map((run) => run[act])))}`;
    report(name, ['loading', 'move', 'win'].map(usual).join('; '));
  }
  await site.stop();
}
