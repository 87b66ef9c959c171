import { expect } from '@open-wc/testing';
import '../../dist/locales/de.js';
import { HANDS, all, click, message, mount, ofType, parts, textOf } from '../support/table.js';

async function mountWithChildren(attributes, children) {
  const mounted = await mount(attributes);
  mounted.table.innerHTML = children;
  await null;
  await mounted.table.updateComplete;
  return mounted;
}

const noticesOf = (table) => parts(table, 'notice').map(textOf);
const TWO_MOVES = `mode="figure" ${HANDS} chips="2" dice="3+4, 6+6"`;

describe('a figure', () => {
  it('with no hands or seed is the same for every reader', async () => {
    const codes = new Set();
    for (let readers = 0; readers < 5; readers++)
      codes.add((await mount('mode="figure" dice="2+2" first="random"')).table.code);
    expect(codes.size).to.equal(1);
  });

  it('shows the names that its author gave, as its events do', async () => {
    const hands = 'hands="2 3 4 5 6 / 7 8 9 10 11 12"';
    const { table, heard } = await mount(`mode="figure" players="Cara, You" ${hands} chips="1" dice="3+4"`);
    await click(table, 'Next');
    expect(ofType(heard, 'win')[0].name).to.equal('You');
    expect(message(table)).to.contain('You win');
  });

  it("says who won beneath the author's last caption, and keeps its height", async () => {
    const { table } = await mountWithChildren(
      `${TWO_MOVES} style="width: 360px"`,
      '<p slot="step-2">Boxcars, at last! They come once in thirty-six throws.</p>',
    );
    const height = table.offsetHeight;
    const isEndingSeen = () => getComputedStyle(all(table, '.ending')[0]).visibility === 'visible';
    await click(table, 'Next');
    expect(isEndingSeen()).to.equal(false);
    await click(table, 'Next');
    expect([isEndingSeen(), table.offsetHeight]).to.eql([true, height]);
    expect(textOf(all(table, '[aria-live] > *').at(-1))).to.match(
      /^Boxcars.* You win the pot of 2 chips! Move 2 of 2$/,
    );
  });

  it("of a set shows each round's opening, forwards and back, and keeps its steps' numbers", async () => {
    const played = (await mount('chips="1" rounds="2" humans="all" speed="instant"')).table;
    await played.roll();
    played.nextRound();
    await played.roll();
    const { table } = await mountWithChildren(`mode="figure" game="${played.code}"`, '<p slot="step-1">One down.</p>');
    const seen = [];
    for (const name of ['Next', 'Next', 'Next', 'Back', 'Back', 'Back']) {
      await click(table, name);
      const isCaptioned = all(table, '.shown slot').length > 0;
      seen.push([table.state.round, table.state.rolls, textOf(all(table, '.where span')[0]), isCaptioned]);
    }
    const [end, opening] = [
      [1, 1, 'Move 1 of 2', true],
      [2, 0, 'Move 1 of 2', false],
    ];
    expect(seen).to.eql([end, opening, [2, 1, 'Move 2 of 2', false], opening, end, [1, 0, 'Move 0 of 2', false]]);
  });
});

describe('a notice', () => {
  for (const [attributes, slot, notice] of [
    [TWO_MOVES, 'caption', 'slot="caption" was ignored: a caption names its step, as in slot="step-1".'],
    [TWO_MOVES, 'step1', 'slot="step1" was ignored: there is no such slot. Did you mean "step-1"?'],
    [TWO_MOVES, 'step-3', `slot="step-3" was ignored: this figure's steps go from 0 to 2.`],
    ['', 'step-1', 'slot="step-1" was ignored: a caption needs a table with mode="figure".'],
    ['', 'headng', 'slot="headng" was ignored: there is no such slot. Did you mean "heading"?'],
    [TWO_MOVES, 'step-2'],
    ['', 'advert'],
  ]) {
    it(`is ${notice ? '' : 'not '}given for slot="${slot}" in a ${attributes ? 'figure' : 'table'}`, async () => {
      const { table, heard } = await mountWithChildren(attributes, `<p slot="${slot}">Words</p>`);
      expect(noticesOf(table)).to.eql(notice ? [notice] : []);
      expect(ofType(heard, 'configerror')).to.have.length(notice ? 1 : 0);
    });
  }

  it('does not say that a value which stands was ignored', async () => {
    const { table } = await mount('players="Mia Leo Noor"');
    expect(noticesOf(table)[0]).to.match(/^players="Mia Leo Noor" may be a slip: /);
  });

  it('is English throughout in a page of another language', async () => {
    const { table } = await mount('lang="de" chips="lots"');
    expect(noticesOf(table)[0]).to.match(/^chips="lots" was ignored: chips must be/);
    expect(parts(table, 'notice')[0].lang).to.equal('en');
  });
});
