import assert from 'node:assert/strict';
import { it } from 'node:test';
import { dealOddsInSlices } from '../../dist/lib/engine/index.js';

/** No slice is long, so their number stands for the time, on any machine. */
const MOST_SLICES = 100_000;

for (const [options, exact] of [
  [{ players: 6, deal: 'random', chips: [99, 99, 99, 98, 97, 96] }, false],
  [{ players: 6, deal: 'random', chips: [10, 10, 10, 9, 8, 7] }, false],
  [{ players: 6, deal: 'random', chips: 99, rules: ['doubles-pay-double'] }, false],
  [{ players: 6, deal: 'even', chips: [1, 2, 3, 4, 5, 6] }, true],
  [{ players: 6, chips: 99 }, true],
  [{ players: 4, deal: 'random', chips: [1, 2, 3, 8] }, true],
]) {
  it(`the odds of ${JSON.stringify(options)} are ${exact ? 'exact' : 'sampled'}, for a bounded amount of work`, () => {
    const work = dealOddsInSlices(options);
    let slice = work.next();
    for (let slices = 0; !slice.done && slices < MOST_SLICES; slices++) slice = work.next();
    assert.equal(slice.value?.exact, exact);
  });
}
