import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import sinon from 'sinon';
import { ATTRIBUTES, readConfig } from '../../dist/lib/config/table-config.js';
import { mount, nextEvent, ofType, parts, textOf } from '../support/table.js';

const WORDS = `two-dice three dice cards counters extended reverse claim no-ties finish round pass the pot all none and
  draft even random highest-roll Ana You ten twenty 0 1 2 3 4 6 7 12 99 100 -1 2.5 1e3 NaN 3+5 1-3 __proto__ log odds`.split(
  /\s+/,
);
const MARKS = [...' ,;/|-+[]{}"\'“”\\<>&\u00a0\n\u0000\ud800'];
const anyText = fc.oneof(
  fc.constantFrom(...WORDS),
  fc.string({ unit: fc.constantFrom(...WORDS, ...MARKS), maxLength: 12 }),
  fc.string({ unit: 'binary' }),
  fc.json(),
);
const someValues = fc.dictionary(fc.constantFrom(...ATTRIBUTES), anyText, { maxKeys: 6 });

describe('any text in any attribute', () => {
  it('is either used, or refused by name and then changes nothing', () => {
    fc.assert(
      fc.property(someValues, (values) => {
        const { problems, ...config } = readConfig(values);
        for (const { attribute, message } of problems)
          expect(message).to.match(new RegExp(`^${attribute} (must|cannot) `));
        const accepted = Object.entries(values).filter(
          ([name]) => !problems.some(({ attribute }) => attribute === name),
        );
        const { problems: unblamed, ...without } = readConfig(Object.fromEntries(accepted));
        expect(without).to.eql(config);
        // Only what hangs on a refused game, rule, mode, or list of panels or players goes without a notice of its own.
        if (!problems.some(({ attribute }) => ['variant', 'rules', 'mode', 'panels', 'players'].includes(attribute)))
          expect(unblamed).to.eql([]);
      }),
      { seed: 1, numRuns: 3000 },
    );
  });

  it('gives a playable table', async () => {
    sinon.stub(console, 'warn');
    await fc.assert(
      fc.asyncProperty(someValues, async (values) => {
        const { table, heard, parent } = await mount();
        for (const [name, text] of Object.entries({ ...values, mode: 'play', speed: 'instant', autoplay: '' }))
          table.setAttribute(name, text);
        await nextEvent(table, 'roll');
        expect(parts(table, 'notice')).to.have.length(ofType(heard, 'configerror').length);
        expect(parts(table, 'chips').map(textOf).join(' ')).to.match(/^\d+( \d+)+$/);
        parent.remove();
      }),
      { seed: 2, numRuns: 120 },
    );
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
        expect(readConfig({ ...meant, [name]: text })).to.eql(readConfig(meant));
      }),
      { seed: 3, numRuns: 1000 },
    );
  });

  it('is answered even when it is 10,000 characters of one mark', () => {
    for (const mark of [...MARKS, ', ', '1-', '[[']) {
      const text = `${mark.repeat(9990 / mark.length)}x`;
      expect(readConfig(Object.fromEntries(ATTRIBUTES.map((name) => [name, text]))).gameConfig.setup.variant).to.equal(
        'two-dice',
      );
    }
  });
});

describe('any text in the stored record', () => {
  it('gives whole numbers, and the next game is counted', async () => {
    const count = fc.oneof(fc.nat(), fc.jsonValue(), fc.double());
    const damaged = fc.record(
      {
        version: fc.oneof(fc.constantFrom(1, 2), count),
        games: count,
        wins: count,
        biggestPot: count,
        counted: count,
        recent: count,
      },
      { requiredKeys: [] },
    );
    await fc.assert(
      fc.asyncProperty(
        fc.oneof(
          anyText,
          damaged.map((record) => JSON.stringify(record)),
        ),
        // Format 1's key; and format 2's, for a share that is due to be summed, a sum, and a share from the future.
        fc.constantFrom('', ':1:tab', ':1:sum', ':99999:tab'),
        async (text, ending) => {
          localStorage.clear();
          localStorage.setItem(`help-your-neighbor:record:two-dice${ending}`, text);
          const { table, parent } = await mount('chips="1" speed="instant"');
          const before = table.record;
          await table.roll();
          expect(Object.values(table.record).every((figure) => Number.isSafeInteger(figure) && figure >= 0)).to.equal(
            true,
          );
          expect(table.record.games).to.equal(before.games + 1);
          parent.remove();
        },
      ),
      { seed: 4, numRuns: 120 },
    );
  });
});
