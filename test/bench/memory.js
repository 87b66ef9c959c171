import { startSite, tag } from '../support/site.js';
import { metricsOf, report } from './measure.js';

async function playGames(count) {
  const table = document.querySelector('help-your-neighbor');
  for (let played = 0; played < count; played++) {
    while (table.state.phase !== 'over') await table.roll();
    table.newGame();
  }
  await table.updateComplete;
}

async function rollOn(count) {
  const table = document.querySelector('help-your-neighbor');
  Object.assign(table, { variant: 'pay-roller', chips: 99, seed: 'long 2' });
  for (let made = 0; made < count; made++) await table.roll();
}

async function makeAndRemove(count) {
  for (let made = 0; made < count; made++) {
    const table = document.body.appendChild(document.createElement('help-your-neighbor'));
    Object.assign(table, { speed: 'instant', open: 'odds' });
    await table.roll();
    table.remove();
  }
}

export async function benchMemory() {
  const site = await startSite();
  for (const [name, work, count] of [
    ['games on one element', playGames, 10_000],
    ['rolls of one game', rollOn, 30_000],
    ['elements made and removed', makeAndRemove, 1000],
  ]) {
    const page = await site.open(tag('chips="2" deal="even" speed="instant" open="log"'));
    const metrics = await metricsOf(page);
    // The first tenth fills the caches.
    for (const [done, more] of [
      [count / 10, count / 10],
      [count / 2, count * 0.4],
      [count, count / 2],
    ]) {
      await page.evaluate(work, more);
      // Lines for a screen reader stay for a few seconds, and a script makes hundreds in that time.
      await page.locator('.announcer > *').last().waitFor({ state: 'detached' });
      const { JSHeapUsedSize, Nodes, JSEventListeners } = await metrics({ collect: true });
      report(
        `after ${done} ${name}`,
        `${(JSHeapUsedSize / 1e6).toFixed(2)} MB, ${Nodes} nodes, ${JSEventListeners} listeners`,
      );
    }
  }
  await site.stop();
}
