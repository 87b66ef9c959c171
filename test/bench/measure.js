/** How many times Chromium's CPU is slowed, to stand for a cheap phone. */
export const SLOWDOWN = 4;

export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

export function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export const report = (name, figure) => console.log(`  ${name.padEnd(58)} ${figure}`);
export const ms = (value) => `${value.toFixed(value < 10 ? 2 : 0)} ms`;

/** Chromium's own counters for a page, by name. */
export async function metricsOf(page, cpuSlowdown = 1) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  await session.send('Emulation.setCPUThrottlingRate', { rate: cpuSlowdown });
  return async ({ collect } = {}) => {
    for (let passes = collect ? 3 : 0; passes > 0; passes--) await session.send('HeapProfiler.collectGarbage');
    const { metrics } = await session.send('Performance.getMetrics');
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  };
}
