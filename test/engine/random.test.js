import { afterEach, describe, it } from 'node:test';
import { expect } from 'chai';
import sinon from 'sinon';
import { createRandom } from '../../dist/lib/engine/index.js';
import { throwsByByte } from '../../dist/lib/engine/odds/play-on.js';
import { randomFrom, shuffled } from '../../dist/lib/engine/random.js';
import { errorOf } from '../support/games.js';

const WORDS = 2 ** 32;

/** What one word gives, or `n` if it is thrown away and another is drawn. */
function resultOf(word, n) {
  let draws = 0;
  const result = randomFrom(() => (draws++ ? 0 : word)).int(n);
  return draws > 1 ? n : result;
}

/** The first word that gives `result` or more. The mapping is a floor of a quotient, so it never falls. */
function firstWordFor(result, n) {
  let [low, high] = [0, WORDS];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (resultOf(middle, n) >= result) high = middle;
    else low = middle + 1;
  }
  return low;
}

describe('fair dice', () => {
  afterEach(() => sinon.restore());

  it('gives every result exactly as many of the 2^32 words, for every range that a game draws from', () => {
    for (let n = 1; n <= 11; n++) {
      for (let result = 0; result < n; result++) {
        expect(firstWordFor(result + 1, n) - firstWordFor(result, n)).to.equal(Math.floor(WORDS / n));
      }
    }
  });

  it('maps those six results to the six faces', () => {
    const words = [0, 1, 2, 3, 4, 5].map((result) => firstWordFor(result, 6));
    expect(randomFrom(() => words.shift()).dice(6)).to.eql([1, 2, 3, 4, 5, 6]);
  });

  it('turns each sequence of draws into a different shuffle, so all 720 of six are equally likely', () => {
    const orders = new Set();
    for (let sequence = 0; sequence < 720; sequence++) {
      let [rest, sequences] = [sequence, 1];
      const int = (n) => {
        const draw = rest % n;
        rest = Math.floor(rest / n);
        sequences *= n;
        return draw;
      };
      orders.add(shuffled([1, 2, 3, 4, 5, 6], { int }).join(''));
      expect(sequences).to.equal(720);
    }
    expect(orders.size).to.equal(720);
  });

  it('gives every throw as many bytes in the simulator', () => {
    for (const [dice, bytesEach] of [
      [2, 7],
      [3, 1],
    ]) {
      const counts = {};
      for (const roll of throwsByByte(dice)) counts[roll.dice] = (counts[roll.dice] ?? 0) + 1;
      expect(Object.values(counts)).to.eql(Array(6 ** dice).fill(bytesEach));
    }
  });

  // 66.6 is the chi-squared that fair dice pass 999 times in 1,000, with 35 degrees of freedom.
  const chiSquared = (throws) => {
    const counts = Array(36).fill(0);
    for (const [a, b] of throws) counts[(a - 1) * 6 + b - 1]++;
    const expected = throws.length / 36;
    return counts.reduce((total, count) => total + (count - expected) ** 2 / expected, 0);
  };

  it('throws each pair of faces as often as it should from one seed', () => {
    const random = createRandom('frequencies');
    expect(chiSquared(Array.from({ length: 72_000 }, () => random.dice(2)))).to.be.below(66.6);
  });

  it('opens fairly across seeds that hardly differ', () => {
    expect(chiSquared(Array.from({ length: 7200 }, (_, seed) => createRandom(`game ${seed}`).dice(2)))).to.be.below(
      66.6,
    );
  });

  it('draws from the cryptographic generator without a seed', () => {
    sinon.stub(Crypto.prototype, 'getRandomValues').callsFake((words) => words.fill(WORDS - 5));
    expect(createRandom().dice(3)).to.eql([6, 6, 6]);
  });

  it('refuses a range that it could never draw from', () => {
    for (const n of [0, -1, 1.5, NaN, WORDS + 1])
      expect(errorOf(() => createRandom('x').int(n)).code).to.equal('bad-range');
  });
});
