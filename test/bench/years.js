import { htmlPage, startSite } from '../support/site.js';
import { median, ms, report } from './measure.js';

const TABLE = 'players="Mia, Leo" humans="all" speed="instant"';
const ONE_THROW = `${TABLE} chips="1"`;
const RUNS = 21;

/** Half the results are at the table that is timed, and the rest are spread over the others. */
async function playForYears({ attributes, tables, results }) {
  for (let number = 0; number < tables; number++) {
    document.body.innerHTML = `<help-your-neighbor id="table-${number}" ${attributes}></help-your-neighbor>`;
    const table = document.body.firstChild;
    await table.updateComplete;
    for (let games = results / 2 / (number ? tables - 1 : 1); games > 0; games--) {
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

/** A device with years of play beside a new one, turn about. */
export async function benchYears() {
  const site = await startSite();
  const path = site.add('/years.html', htmlPage(''));
  const [fresh, worn] = [await site.visit(path), await site.visit(path)];
  await worn.evaluate(playForYears, { attributes: ONE_THROW, tables: 200, results: 5000 });
  const runs = [];
  while (runs.length < RUNS) {
    await Promise.all([fresh.reload(), worn.reload()]);
    runs.push([await fresh.evaluate(timeVisit, TABLE), await worn.evaluate(timeVisit, TABLE)]);
  }
  report('entries after 5,000 results at 200 tables', await worn.evaluate('localStorage.length'));
  for (const name of ['loading', 'move', 'win']) {
    const [before, after] = [0, 1].map((device) => median(runs.map((run) => run[device][name])));
    report(`${name}: on a new device; after those years`, `${ms(before)}; ${ms(after)}`);
  }
  await site.stop();
}
