import { expect } from '@open-wc/testing';
import { all, mountOdds, ofType, part, parts, textOf, workedOut } from '../support/table.js';

const figureOf = async (attributes) => workedOut((await mountOdds(attributes)).figure);
const rowsOf = (figure) =>
  all(figure, 'tr')
    .slice(1)
    .map((row) => [...row.querySelectorAll('th, td:not(.plot)')].map(textOf));
const legendOf = (figure) => all(figure, '.sides .key').map(textOf);

describe('versus', () => {
  it('gives each set-up the chances that it has alone, under a legend that names only the difference', async () => {
    const figure = await figureOf('show="wins" deal="random" versus="deal: balanced"');
    const [random, balanced] = [await figureOf('show="wins" deal="random"'), await figureOf('show="wins"')].map(rowsOf);
    expect(legendOf(figure)).to.eql(['Deal: Random', 'Deal: Balanced']);
    expect(textOf(part(figure, 'title')))
      .to.contain('4 players')
      .and.not.contain('Deal');
    expect(rowsOf(figure)).to.eql(
      random.map((row) => [...row, balanced.find(([ways]) => ways === row[0])?.[1] ?? '–']),
    );
  });

  it('puts two lengths on one axis, and hatches the second', async () => {
    const figure = await figureOf('show="length" deal="even" versus="Chips: five;"');
    expect(legendOf(figure)).to.eql(['10 chips each', '5 chips each']);
    expect(all(figure, 'dd').map(textOf)).to.eql(['27.9', '10', '37', '11.7', '5', '17']);
    expect(rowsOf(figure)[0].slice(0, 2)).to.eql(['5', '0.0%']);
    expect(all(figure, '.histogram')).to.have.length(1);
    expect(all(figure, '.column:first-child i').map((bar) => getComputedStyle(bar).backgroundImage !== 'none')).to.eql([
      false,
      true,
    ]);
  });

  it('takes several changes, and goes by seat where a side has no ways to tell', async () => {
    const figure = await figureOf(
      'show="wins" versus="players: 2; hands: 2 3 4 5 6; 7 8 9 10 11 12; rules: pay-roller; chips: 2, 3"',
    );
    expect(legendOf(figure)[1]).to.match(
      /^Pay the roller · 2 players · 2 chips and 3 chips · Deal: 2 3 4 5 6 \/ 7 .*\(Loses\)$/,
    );
    expect(rowsOf(figure).at(-1)).to.eql(['Cara', '25.0%', '–']);
  });

  for (const [attributes, message] of [
    ['show="wins" versus="random"', /versus must be names and values/],
    ['show="wins" versus="chps: 5"', /Did you mean "chips"\?/],
    ['show="wins" versus="deal: randm"', /deal must be .*Did you mean "random"\?/],
    ['show="wins" versus="chips: 10"', /differs from the first/],
    ['versus="chips: 5"', /except with show="wins" or show="length"/],
  ]) {
    it(`is refused in ${attributes}, and the figure stands alone`, async () => {
      const { figure, heard } = await mountOdds(attributes);
      expect(ofType(heard, 'configerror').map(({ attribute }) => attribute)).to.eql(['versus']);
      expect(textOf(part(figure, 'notice'))).to.match(message);
      expect(legendOf(figure)).to.eql([]);
    });
  }
});

describe("the table's set-up attributes, on the odds element,", () => {
  it('are honoured where they change the odds', async () => {
    const meanWith = async (more) =>
      textOf(all(await figureOf(`variant="pass-the-pot" show="length" chips="4" ${more}`), 'dd')[0]);
    expect(await meanWith('ante="9"')).not.to.equal(await meanWith(''));
    const winsWith = async (first) =>
      rowsOf(await figureOf(`show="wins" deal="draft" chips="1 2 2 2" first="${first}"`));
    expect(await winsWith('Ben')).not.to.eql(await winsWith('You'));
  });

  for (const attribute of ['game', 'humans', 'pot', 'rounds', 'scoring', 'dice', 'step']) {
    it(`get a notice where they are not used: ${attribute}`, async () => {
      const { figure } = await mountOdds(`${attribute}="2"`);
      expect(parts(figure, 'notice').map(textOf).join()).to.contain(`${attribute} is an attribute of a table.`);
    });
  }
});
