import { expect } from '@open-wc/testing';
import '../../dist/locales/ar.js';
import { STEPPED, all, click, message, mount, nextEvent, ofType, panel, tap, until } from '../support/table.js';

it("a person's button picks the safest number under pay-roller, while computers and auto-play pick as ever", async () => {
  const { table, heard } = await mount('variant="pay-roller" deal="draft" speed="instant"');
  await click(table, 'Pick 2');
  await until(() => ofType(heard, 'pick').length > 1);
  expect(
    ofType(heard, 'pick')
      .slice(0, 2)
      .map(({ number }) => number),
  ).to.eql([2, 7]);
  const autoplayed = await mount('variant="pay-roller" deal="draft" speed="fast" autoplay');
  expect(await nextEvent(autoplayed.table, 'pick')).to.include({ seat: 0, number: 7 });
});

it('Rules says what the pot starts with, if anything', async () => {
  expect(panel((await mount('open="rules" pot="12"')).table)).to.contain('The pot starts with 12 chips.');
  expect(panel((await mount('open="rules"')).table)).not.to.contain('pot starts');
});

it('a 7 from a seat with no chips says why nothing is paid', async () => {
  const { table } = await mount(`variant="cards" players="Mia, Leo" chips="1" ${STEPPED}`);
  for (let rolls = 0; rolls < 3; rolls++) await table.roll([3, 4]);
  expect(message(table)).to.equal('Mia rolled 7. Mia has no chip left to pay.');
});

it('after a 7, a card that lights up in the lane takes a tap, and no other does', async () => {
  const { table, heard } = await mount(`rules="seven-turns-back" hands="2 3 4 / 2 3 4" ${STEPPED}`);
  const tapCard = (seat, card) => tap(all(table, `[data-place="card-${seat}-${card}"]`)[0]);
  tapCard(0, 9);
  await table.roll([3, 4]);
  for (const [seat, card] of [
    [0, 2],
    [1, 8],
    [0, 9],
  ])
    tapCard(seat, card);
  await table.updateComplete;
  expect(ofType(heard, 'uncover')).to.have.length(1);
  expect(table.state.seats[0].numbers).to.eql([2, 3, 4, 9]);
});

it("in Arabic, the card game's deal runs from the right all the way", async () => {
  const { table } = await mount('lang="ar" variant="cards" hands="3 11 12 / 4 5" open="rules" style="width: 1200px"');
  const line = all(table, '[part=panel] :is(p, li)').find(({ textContent }) => textContent.includes('/')).firstChild;
  const lefts = [...line.data.matchAll(/[JQ\p{Nd}]/gu)].map(({ index }) => {
    const range = new Range();
    range.setStart(line, index);
    range.setEnd(line, index + 1);
    return range.getBoundingClientRect().left;
  });
  expect(lefts)
    .to.have.length(5)
    .and.eql([...lefts].sort((a, b) => b - a));
});
