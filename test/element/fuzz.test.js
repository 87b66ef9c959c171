import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import sinon from 'sinon';
import { anyText, someValues } from '../support/any-text.js';
import { mount, nextEvent, ofType, parts, textOf } from '../support/table.js';

describe('any text in any attribute', () => {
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
