import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { ATTRIBUTES, readConfig } from '../../dist/lib/config/table-config.js';
import { MARKS, someValues } from '../support/any-text.js';

describe('any text in any attribute', () => {
  it('is either used, or refused by name and then changes nothing', () => {
    fc.assert(
      fc.property(someValues, (values) => {
        const { problems, ...config } = readConfig(values);
        for (const { attribute, message } of problems)
          assert.match(message, new RegExp(`^${attribute} (must|cannot) `));
        const accepted = Object.entries(values).filter(
          ([name]) => !problems.some(({ attribute }) => attribute === name),
        );
        const { problems: unblamed, ...without } = readConfig(Object.fromEntries(accepted));
        assert.deepEqual(without, config);
        // Only what hangs on a refused game, rule, mode, or list of panels or players goes without a notice of its own.
        if (!problems.some(({ attribute }) => ['variant', 'rules', 'mode', 'panels', 'players'].includes(attribute)))
          assert.deepEqual(unblamed, []);
      }),
      { seed: 1, numRuns: 3000 },
    );
  });

  it('is answered even when it is 10,000 characters of one mark', () => {
    for (const mark of [...MARKS, ', ', '1-', '[[']) {
      const text = `${mark.repeat(9990 / mark.length)}x`;
      for (const name of ATTRIBUTES) assert.equal(readConfig({ [name]: text }).gameConfig.setup.variant, 'two-dice');
    }
  });

  it('is answered even when every attribute is that long', () => {
    const texts = Object.fromEntries(ATTRIBUTES.map((name) => [name, `${'['.repeat(9990)}x`]));
    assert.equal(readConfig(texts).gameConfig.setup.variant, 'two-dice');
  });

  it('means the same however it is mangled', () => {
    const meant = {
      variant: 'three-dice',
      players: '3',
      chips: '4 5 6',
      hands: '1 2 / 3 / 4 5',
      rules: 'no-ties',
      first: 'Ben',
      dice: '1+2+3, 4+5+6',
      speed: 'fast',
      panels: 'log odds',
    };
    const manglings = [
      (text) => text.toUpperCase(),
      (text) => `\u00a0${text}\t`,
      (text) => text.replaceAll(' ', '\u00a0\n'),
      (text) => text.replaceAll('-', '\u2011'),
      (text) => `${text},`,
      (text) => `“${text}”`,
      (text) => `\u200b${text}\ufeff`,
    ];
    fc.assert(
      fc.property(fc.constantFrom(...Object.keys(meant)), fc.shuffledSubarray(manglings), (name, steps) => {
        const text = steps.reduce((mangled, step) => step(mangled), meant[name]);
        assert.deepEqual(readConfig({ ...meant, [name]: text }), readConfig(meant));
      }),
      { seed: 3, numRuns: 1000 },
    );
  });
});
