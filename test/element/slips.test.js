import { expect } from '@open-wc/testing';
import { HANDS, mount, mountOdds, ofType } from '../support/table.js';

const problemsOf = async (attributes) => ofType((await mount(attributes)).heard, 'configerror');

describe("an author's slip", () => {
  for (const [attributes, attribute, meant] of [
    ['varient="three-dice"', 'varient', 'variant'],
    ['player="3"', 'player', 'players'],
    ['names="Mia, Leo"', 'names', 'players'],
    ['rolls="3+4"', 'rolls', 'dice'],
    ['chip="5"', 'chip', 'chips'],
    ['auto-play', 'auto-play', 'autoplay'],
    ['lok="wood"', 'lok', 'look'],
    ['mod="figure"', 'mod', 'mode'],
    ['sede="x"', 'sede', 'seed'],
    ['autoplay="flase"', 'autoplay', 'false'],
    ['players="fuor"', 'players', 'four'],
    ['humans="al"', 'humans', 'all'],
    ['speed="fsat"', 'speed', 'fast'],
    ['deal="balenced"', 'deal', 'balanced'],
    ['first="Carra"', 'first', 'Cara'],
    ['variant="counters" rules="pass-the-pott"', 'rules', 'pass-the-pot'],
    ['rules="revers" hands="1 2 / 3 4"', 'rules', 'reverse'],
    ['mode="figrue" step="2"', 'mode', 'figure'],
    ['panels="setings" open="settings"', 'panels', 'settings'],
    ['variant="thre-dice" hands="1 2 / 3 4 / 5 6" dice="1+2+3"', 'variant', 'three-dice'],
    [
      'players="Mia Leo, Noor" hands="2 5 6 12 / 3 7 9 11 / 4 8 10" chips="4 1 2" first="Leo"',
      'players',
      'Mia, Leo, Noor',
    ],
  ]) {
    it(`in ${attributes} is blamed on ${attribute} alone, and ${meant} is offered`, async () => {
      const problems = await problemsOf(attributes);
      expect(problems.map((problem) => problem.attribute)).to.eql([attribute]);
      expect(problems[0].message).to.contain(`Did you mean "${meant}"?`);
    });
  }

  for (const [attributes, blamed] of [
    ['variant="thre-dice" dice="1+2+3" chips="lots"', ['variant', 'chips']],
    ['variant="thre-dice" dice="1+2+3" mode="figrue" step="1"', ['variant', 'mode']],
    ['players="Mia Leo Noor" speed="fsat"', ['speed', 'players']],
    ['variant="two-dcie" dice="1+2+3"', ['variant', 'dice']],
    ['variant="countrs" rules="keep-seven"', ['variant', 'rules']],
    ['mode="paly" step="2"', ['mode', 'step']],
    ['panels="log, odsd" open="settings"', ['panels', 'open']],
    ['players="Mia Leo Noor" chips="1 2 3" first="Leo" mode="paly"', ['mode', 'players']],
  ]) {
    it(`in ${attributes} does not hide another that has a cause of its own`, async () => {
      const problems = await problemsOf(attributes);
      expect(problems.map(({ attribute }) => attribute)).to.eql(blamed);
    });
  }

  for (const [attributes, ending] of [
    ['variant="two-dice" rules="pass-the-pot"', 'not "pass-the-pot". It needs variant="counters".'],
    ['look="dark"', 'Did you mean theme="dark"?'],
    ['game="counters"', 'Did you mean variant="counters"?'],
  ]) {
    it(`in ${attributes} is told where the word belongs`, async () => {
      const [{ message }] = await problemsOf(attributes);
      expect(message.slice(-ending.length)).to.equal(ending);
    });
  }

  it('elsewhere does not turn one misfit into a missing comma', async () => {
    const { table } = await mount('players="Mary Ann, Bob" first="Mary" pot="lots" speed="fsat"');
    expect(table.state.setup.players).to.eql(['Mary Ann', 'Bob']);
  });

  it('in show is blamed alone', async () => {
    const { heard } = await mountOdds('show="hand" hands="7 / 2 12" editable');
    expect(heard.map(({ attribute }) => attribute)).to.eql(['show']);
  });

  it('costs the table no good names', async () => {
    const { table, heard } = await mount('players="Mary Ann, Bob" first="Mary"');
    expect(ofType(heard, 'configerror')[0].message).to.match(/^first .* lack a comma.*"Mary, Ann, Bob"/);
    expect(table.state.setup.players).to.eql(['Mary Ann', 'Bob']);
  });

  it("of a chart asked of a table points at the odds element, and a page's own show is left alone", async () => {
    expect((await problemsOf('show="wins"'))[0].message).to.contain('<help-your-neighbor-odds>');
    expect((await problemsOf('shw="wins"'))[0].message).to.contain('<help-your-neighbor-odds>');
    expect(await problemsOf('show="true"')).to.eql([]);
  });

  it('is found on the odds element too', async () => {
    for (const slip of ['shwo', 'shw'])
      expect((await mountOdds(`${slip}="wins"`)).heard[0].message).to.contain('"show"');
    const { heard } = await mountOdds('players="Mia Leo Noor" show="pie"');
    expect(heard.map(({ attribute }) => attribute)).to.eql(['show', 'players']);
  });

  for (const [attributes, setup] of [
    ['players="4A, 4B"', { players: ['4A', '4B'] }],
    ['players="Si"', { players: ['Si', 'Ana', 'Ben', 'Cara'] }],
    ['players="Tom"', { players: ['Tom', 'Ana', 'Ben', 'Cara'] }],
    [`players="Mary Jane, Leo, Noor, Sam" ${HANDS}`, { players: ['Mary Jane', 'Leo', 'Noor', 'Sam'] }],
    ['humans="7"', { humans: 4 }],
    ['variant="Pay the roller"', { rules: ['pay-roller'] }],
    ['rules="finish the round, doubles pay double"', { rules: ['doubles-pay-double', 'finish-round'] }],
    ['variant="Cards and dice" rules="Keep the seven and Finish the lap"', { rules: ['keep-seven', 'finish-round'] }],
    ['rounds="2" scoring="Net chips"', { scoring: 'chips' }],
  ]) {
    it(`is no slip in ${attributes}`, async () => {
      const { table, heard } = await mount(attributes);
      expect(ofType(heard, 'configerror')).to.eql([]);
      expect(table.state.setup).to.deep.include(setup);
    });
  }

  it("is never seen in an attribute that could be HTML's, a framework's or the page's own", async () => {
    const others = `name id class slot part lang dir title role is key ref model code node more loop lock hook post port stop
      shape safe feed real state scope bound layers data-variant data-v-1a2b _ngcontent-c1 x-data v-cloak hx-get aria-label
      popover inert nonce form list for dir alt min max low tag var size type value rows cols rel src sizes start span draggable translate spellcheck`;
    expect(await problemsOf(others)).to.eql([]);
  });
});
