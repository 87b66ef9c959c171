import { expect, fixture } from '@open-wc/testing';
import sinon from 'sinon';
import { ODDS_ATTRIBUTES, ODDS_PARTS } from '../support/surface.js';
import {
  HANDS,
  all,
  click,
  control,
  isReady,
  mountOdds,
  part,
  parts,
  textOf,
  until,
  workedOut,
} from '../support/table.js';

const rowsOf = (figure, table = 0) =>
  [...all(figure, 'table')[table].rows].map((row) => [...row.cells].map(textOf).filter(Boolean).join(' | '));
const factsOf = (figure) => all(figure, '.facts div').map((fact) => [...fact.children].reverse().map(textOf).join(' '));
const figuresOfHands = (figure) => rowsOf(figure).filter((_, index) => index && index % 2 === 0);

async function shown(attributes) {
  const { figure } = await mountOdds(attributes);
  return workedOut(figure);
}

describe('the odds element', () => {
  it('gives each seat its own chance where their chips differ', async () => {
    const figure = await shown('show="wins" hands="4 7 12 / 3 8 10 / 5 6 11 / 2 9" chips="2 20 10 10"');
    expect(rowsOf(figure)).to.have.length(5);
    expect(rowsOf(figure)[1]).to.contain('99.1%');
  });

  it('writes a certain length as certain', async () => {
    expect(rowsOf(await shown('show="length" chips="1"'))[1]).to.equal('1 | 100.0%');
  });

  it('samples, and says so, where seats differ too much to list their deals', async () => {
    const figure = await shown('show="wins" players="6" chips="1 2 3 4 5 6"');
    expect(textOf(part(figure, 'table'))).to.contain('50,000');
  });

  it('shows the ways by default, under a title that names the game', async () => {
    const figure = await shown('');
    expect(textOf(part(figure, 'title'))).to.contain('Two dice');
    expect(rowsOf(figure)[3]).to.equal('4 | 3+1, 2+2, 1+3 | 3 | 8.3%');
    expect(rowsOf(await shown('variant="counters"'))).to.have.length(7);
  });

  it('shows hands that overlap and are no whole deal', async () => {
    expect(figuresOfHands(await shown('show="hands" hands="2 12 / 7 / 2 7" chips="5"'))).to.eql([
      '2 | 5.6% | 18 | 90',
      '6 | 16.7% | 6 | 30',
      '7 | 19.4% | 5.1 | 25.7',
    ]);
  });

  it('lets the reader move the 7 by two presses, with the focus following it, and start again', async () => {
    const figure = await shown(`show="hands" editable ${HANDS}`);
    const winChances = () => figuresOfHands(figure).map((row) => row.split(' | ').at(-1));
    expect(winChances()).to.eql(['28.8%', '28.8%', '41.4%', '1.0%']);
    await click(figure, 'Move 7');
    control(figure, 'Give 7 to Cara').focus();
    await click(figure, 'Give 7 to Cara');
    await workedOut(figure);
    expect(figure.shadowRoot.activeElement).to.equal(control(figure, 'Move 7'));
    expect(winChances()[3]).to.equal(winChances()[2]);
    expect(parseFloat(winChances()[0])).to.be.below(1);
    await click(figure, 'Reset');
    await workedOut(figure);
    expect(winChances()[3]).to.equal('1.0%');
  });

  it('gives wins by seat where hands do not differ, and says that a shared win is split', async () => {
    const figure = await shown('show="wins" variant="counters" players="6"');
    expect(rowsOf(figure)[6]).to.equal('Eli | 16.7%');
    expect(textOf(part(figure, 'figure')))
      .to.contain('A shared win is split.')
      .and.contain('exactly');
  });

  it('says where it is sampled, and by how much it may be out', async () => {
    const figure = await shown('show="length" variant="cards" players="2"');
    expect(factsOf(figure)[0]).to.match(/^\d+\.\d ± 0\.\d rolls on average$/);
    expect(textOf(part(figure, 'figure'))).to.match(/Approximate: from [\d,]+ trial games\. Give or take 0\.\d%/);
  });

  it('has no longest game where a throw can be blank', async () => {
    expect(factsOf(await shown('show="length" variant="three-dice"')).slice(1)).to.eql(['4 shortest', '∞ longest']);
  });

  for (const attributes of [
    'show="wins" deal="random"',
    'show="wins" variant="cards" players="2"',
    'show="length"',
    `show="hands" ${HANDS}`,
    'show="trials"',
  ]) {
    it(`has its height before its figures, with ${attributes}`, async () => {
      for (const width of [280, 760]) {
        const { figure } = await mountOdds(`${attributes} style="width: ${width}px"`);
        expect(textOf(figure.shadowRoot)).to.contain('…');
        const height = figure.offsetHeight;
        await workedOut(figure);
        expect(figure.offsetHeight).to.equal(height);
        figure.remove();
      }
    });
  }

  for (const [attributes, attribute, cause] of [
    ['show="pie"', 'show', 'ways, hands'],
    ['show="hands" variant="cards"', 'show', 'all alike'],
    ['show="wins" hands="2 12 / 7"', 'hands', 'miss'],
    ['show="hands" hands="2 13"', 'hands', '13'],
    ['expected="hidden"', 'expected', 'show="trials"'],
    ['editable', 'editable', 'show="hands"'],
  ]) {
    it(`gives a notice for ${attributes}`, async () => {
      const { figure, heard } = await mountOdds(attributes);
      expect(heard.map((problem) => problem.attribute)).to.eql([attribute]);
      expect(textOf(part(figure, 'notice'))).to.contain(cause);
    });
  }

  it('keeps its released attributes and parts, under both spellings', async () => {
    const british = await fixture('<help-your-neighbour-odds></help-your-neighbour-odds>');
    expect(british.constructor.observedAttributes).to.include.members(ODDS_ATTRIBUTES);
    const editor = await shown('show="hands" editable chips="lots"');
    await click(editor, 'Move 2');
    const trials = await shown('show="trials"');
    const manifest = await (await fetch('/custom-elements.json')).json();
    const partsShown = new Set(
      [editor, trials].flatMap((figure) => all(figure, '[part]').flatMap((element) => [...element.part])),
    );
    expect([...partsShown])
      .to.include.members(ODDS_PARTS)
      .and.have.members(manifest.modules[0].declarations[1].cssParts.map(({ name }) => name));
  });
});

describe('the experiment', () => {
  const finished = (figure) => until(() => !isReady(control(figure, 'Stop')));
  const counts = (figure) =>
    rowsOf(figure)
      .slice(1)
      .map((row) => Number(row.split(' | ')[3].replace(',', '')));

  it('keeps a tally that grows until it is reset, and closes in on theory', async () => {
    const figure = await shown('show="trials" seed="lesson"');
    for (const count of ['1', '10', '10,000']) await click(figure, `Throw the dice: ${count}`);
    await finished(figure);
    expect(counts(figure).reduce((a, b) => a + b)).to.equal(10_011);
    // Four standard errors.
    expect(counts(figure)[5]).to.be.closeTo(10_011 / 6, 150);
    await click(figure, 'Reset');
    expect(counts(figure)).to.eql(Array(11).fill(0));
  });

  it('shows the dice of a single throw, and counts until there are many', async () => {
    const figure = await shown('show="trials" seed="lesson"');
    const axes = () => all(figure, '.histogram > span').map(textOf);
    for (const name of ['Throw the dice: 1', 'Play whole games: 1']) await click(figure, name);
    const [, first, second, total] = /^(\d) \+ (\d) = (\d+)$/.exec(
      all(figure, '.thrown')[0].getAttribute('aria-label'),
    );
    expect([Number(first) + Number(second), counts(figure)[total - 2]]).to.eql([Number(total), 1]);
    expect(axes()).to.eql(['5', '5']);
    expect(textOf(all(figure, '.bars')[0]))
      .to.contain('1 of 1')
      .and.not.contain('100');

    await click(figure, 'Throw the dice: 100');
    await finished(figure);
    expect(all(figure, '.thrown')).to.eql([]);
    expect(all(figure, '.fills .times').map(textOf).map(Number)).to.eql(counts(figure).filter(Boolean));
    await click(figure, 'Throw the dice: 10,000');
    await finished(figure);
    expect([axes()[0], all(figure, '.fills .times')]).to.eql(['20%', []]);
  });

  it('has no scale until there is something to measure', async () => {
    const figure = await shown('show="trials" expected="hidden"');
    expect(all(figure, '.histogram > span').map(textOf)).to.eql(['', '']);
  });

  it('with expected="hidden" has no theory, for eye, ear or spreadsheet, until it is asked for', async () => {
    const [figure, usual] = [
      await shown('show="trials" seed="a" expected="hidden"'),
      await shown('show="trials" seed="a"'),
    ];
    for (const each of [figure, usual]) {
      for (const name of ['Throw the dice: 10', 'Play whole games: 10']) await click(each, name);
      await finished(each);
    }
    const expectNoTheory = () => {
      expect(all(figure, '.theory')).to.eql([]);
      expect(textOf(figure.shadowRoot)).not.to.match(/Expected|Ways|In theory|16\.7/);
    };
    expectNoTheory();
    const createObjectURL = sinon.spy(URL, 'createObjectURL');
    sinon.stub(HTMLAnchorElement.prototype, 'click');
    await click(figure, 'Download CSV');
    for (const line of (await createObjectURL.args[0][0].text()).trim().split('\r\n').slice(1))
      expect(line).to.match(/,$/);

    await click(figure, 'Show expected');
    const wordsOf = ({ shadowRoot }) => textOf(shadowRoot).replace(/Show expected| /g, '');
    expect(wordsOf(figure)).to.equal(wordsOf(usual));
    await click(figure, 'Reset');
    expectNoTheory();
  });

  it('sets the lengths of its games against theory, from before the first', async () => {
    const figure = await shown('show="trials" seed="lesson" players="2" chips="2" deal="even"');
    expect(rowsOf(figure, 2)).to.eql(['Rolls | Seen | Expected', '2 | 0.0% | 50.0%', '3 | 0.0% | 50.0%']);
    await click(figure, 'Play whole games: 1');
    await finished(figure);
    expect(rowsOf(figure, 2).filter((row) => row.endsWith('100.0% | 50.0%'))).to.have.length(1);
  });

  it('shows progress through a long run of games, and keeps what was played when it is stopped', async () => {
    const figure = await shown('show="trials" variant="pay-roller" chips="99" deal="even"');
    await click(figure, 'Play whole games: 10,000');
    expect(all(figure, 'progress')[0].value).to.be.above(0).and.below(0.5);
    await click(figure, 'Stop');
    expect(isReady(control(figure, 'Stop'))).to.equal(false);
    expect(factsOf(figure)[1]).to.match(/^[\d,]+ shortest seen$/);
    expect(parts(figure, 'button')).to.have.length(8);
  });

  it('gives its tally as CSV, in which names stay text', async () => {
    const figure = await shown(`show="trials" seed="csv" players='["=1+1", "Jo \\"B\\", Zoë", "007"]'`);
    for (const name of ['Throw the dice: 100', 'Play whole games: 100']) await click(figure, name);
    await finished(figure);
    const createObjectURL = sinon.spy(URL, 'createObjectURL');
    sinon.stub(HTMLAnchorElement.prototype, 'click');
    await click(figure, 'Download CSV');
    const lines = (await createObjectURL.args[0][0].text()).trim().split('\r\n');
    const totalOf = (kind) =>
      lines
        .filter((line) => line.startsWith(`"${kind}"`))
        .reduce((total, line) => total + Number(line.split(',').at(-3)), 0);
    expect(['thrown', 'wins', 'length'].map(totalOf)).to.eql([100, 100, 100]);
    expect(lines.filter((line) => line.startsWith('"wins"')).map((line) => line.split(',').slice(1, -3).join())).to.eql(
      [`"'=1+1"`, '"Jo ""B"", Zoë"', `"'007"`],
    );
  });
});
