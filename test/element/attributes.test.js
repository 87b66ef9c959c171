import { expect } from '@open-wc/testing';
import sinon from 'sinon';
import { EXAMPLE_HANDS } from '../support/games.js';
import { HANDS, control, mount, ofType, parts, textOf } from '../support/table.js';

describe('attributes as people write them', () => {
  for (const [attributes, setup] of [
    ['variant=" Three Dice "', { variant: 'three-dice' }],
    ['variant="three_dice"', { variant: 'three-dice' }],
    ['variant="&nbsp;CARDS,"', { variant: 'card-and-dice' }],
    ['variant=“3-dice”', { variant: 'three-dice' }],
    ['variant="" chips="" players=" "', { variant: 'two-dice', chips: [10, 10, 10, 10] }],
    ['variant="extended"', { variant: 'counters', chips: [18, 18, 18, 18] }],
    ['variant="extended" chips="5" players="2"', { chips: [5, 5] }],
    ['variant="three-number" players="Sam"', { variant: 'counters', players: ['Sam', 'Ana'] }],
    ['variant="Neighbour Pays the Roller"', { variant: 'two-dice', rules: ['pay-roller'] }],
    ['variant="pass-the-pot" rules="no ties"', { variant: 'counters', rules: ['pass-the-pot', 'no-ties'] }],
    ['variant="reverse" rules="none"', { variant: 'counters', rules: [] }],
    ['rules="No Ties and pass the pot,"', { variant: 'counters', rules: ['pass-the-pot', 'no-ties'] }],
    [`rules='["keep-seven"]'`, { variant: 'card-and-dice', rules: ['keep-seven'] }],
    ['chips="Ten" players="two"', { chips: [10, 10] }],
    ['chips=”7″ players="２"', { chips: [7, 7] }],
    ['chips="1, 2, three and 8"', { chips: [1, 2, 3, 8] }],
    ['chips="[1, 2, 3, 8,]"', { chips: [1, 2, 3, 8] }],
    ['players="Ana, Ben and Cara"', { players: ['Ana', 'Ben', 'Cara'] }],
    ['players="Ana, Ben, and Cara,"', { players: ['Ana', 'Ben', 'Cara'] }],
    ['players="Mum and Dad, O’Neil"', { players: ['Mum and Dad', 'O’Neil'] }],
    ['players="“Ana”, “Ben”"', { players: ['Ana', 'Ben'] }],
    ['players="[“Ana”, “Ben”]"', { players: ['Ana', 'Ben'] }],
    [`players='["Smith, Jo", "7"]'`, { players: ['Smith, Jo', '7'] }],
    [`players="'Ana', ‘Ben’ and 'Cara'"`, { players: ['Ana', 'Ben', 'Cara'] }],
    ['players="Ana / Ben"', { players: ['Ana', 'Ben'] }],
    ['players="Sam"', { players: ['Sam', 'Ana', 'Ben', 'Cara'] }],
    ['players="Ana"', { players: ['Ana', 'Ben', 'Cara', 'Dev'] }],
    ['humans="ALL" players="3"', { humans: 3 }],
    ['humans="zero"', { humans: 0 }],
    [HANDS, { hands: EXAMPLE_HANDS }],
    ['hands="4, 7, 12; 3, 8, 10 | 5 6 and 11 / 2 9"', { hands: EXAMPLE_HANDS }],
    ['hands="4-7-12, 3–8–10, 5-6-11 and 2-9"', { hands: EXAMPLE_HANDS }],
    [`hands="${JSON.stringify(EXAMPLE_HANDS)}"`, { hands: EXAMPLE_HANDS }],
    [
      'variant="3-dice" hands="1-3 / 4 - 6"',
      {
        hands: [
          [1, 2, 3],
          [4, 5, 6],
        ],
        players: ['You', 'Ana'],
      },
    ],
    ['rules="reverse" hands="1-3-5, 2" chips="4 5"', { hands: [[1, 3, 5], [2]], chips: [4, 5] }],
    [
      'variant="Roll Again" hands="2 J / jack, Queen"',
      {
        rules: ['roll-again'],
        hands: [
          [2, 11],
          [11, 12],
        ],
      },
    ],
    ['variant="cards" hands="7 / 7 8" rules="keep-seven"', { hands: [[7], [7, 8]] }],
    ['first="cara"', { first: 3 }],
    [
      'first="Highest Roll" deal="EVEN" rounds="three" scoring="Chips" pot="5"',
      { first: 'highest-roll', deal: 'even', rounds: 3, scoring: 'chips', pot: 5 },
    ],
  ]) {
    it(attributes, async () => {
      const { table, heard } = await mount(attributes);
      expect(ofType(heard, 'configerror')).to.eql([]);
      expect(table.state.setup).to.deep.include(setup);
    });
  }

  for (const dice of ['3+5, 1+4', '3 + 5 and 1 + 4', '3+5 1+4', '3 5; 1 4', '3-5, 1-4,', '[[3,5],[1,4]]']) {
    it(`dice="${dice}"`, async () => {
      const { table, heard } = await mount(`dice="${dice}" humans="all" speed="instant"`);
      await Promise.all([table.roll(), table.roll()]);
      expect(ofType(heard, 'roll').map((roll) => roll.dice)).to.eql([
        [3, 5],
        [1, 4],
      ]);
    });
  }

  it('autoplay is on when present, unless it says otherwise', async () => {
    for (const [value, on] of Object.entries({
      '': true,
      autoplay: true,
      true: true,
      false: false,
      OFF: false,
      ' no ': false,
      0: false,
    })) {
      const { table } = await mount(`autoplay="${value}"`);
      expect(control(table, 'Auto-play').getAttribute('aria-checked'), value).to.equal(`${on}`);
    }
  });
});

describe('a bad value', () => {
  for (const [attributes, attribute, cause, kept = ''] of [
    ['chips="lots"', 'chips', '1 to 99'],
    ['chips="2.5"', 'chips', '2.5'],
    ['chips="1 2 3"', 'chips', '4 seats'],
    ['players="2" chips="twenty one"', 'chips', 'twenty-one', 'players="2"'],
    ['players="9"', 'players', '2 to 6'],
    ['players="2-6"', 'players', '"2-6"'],
    ['players="2, 3"', 'players', '2, 3'],
    ['players="3p"', 'players', '3p'],
    ['hands="2 3 4 5 6 10 / / 7 8 9 11 12"', 'hands', 'each seat'],
    ['hands="1-3 / 4-6" rules="reverse" first="Cara"', 'first', 'You, Ana', 'hands="1-3 / 4-6" rules="reverse"'],
    [
      'hands="1-3 / 4-6" rules="reverse" chips="5 7" rounds="lots"',
      'rounds',
      '1 to 99',
      'hands="1-3 / 4-6" rules="reverse" chips="5 7"',
    ],
    ['players="-2"', 'players', '-2'],
    ['players="two to six"', 'players', 'two to six'],
    [`players="${'x'.repeat(41)}"`, 'players', '40'],
    ['players=“Ana, Ben”', 'players', 'straight quotes'],
    [`seed="${'x'.repeat(10_001)}"`, 'seed', '10000'],
    ['variant="poker"', 'variant', 'two-dice'],
    ['variant="constructor"', 'variant', 'two-dice'],
    ['variant="two-dice" rules="reverse"', 'rules', '"reverse"'],
    ['rules="reverse pass-the-pot"', 'rules', 'reverse with pass-the-pot'],
    ['rules="no-ties"', 'rules', 'no-ties'],
    ['hands="2 3 4 5 6 / 7 8 9 10 11"', 'hands', 'miss 12'],
    ['hands="2 3 4 5 6 7 / 7 8 9 10 11 12"', 'hands', 'repeat 7'],
    ['hands="2 3 4"', 'hands', '2 to 6'],
    [`players="3" ${HANDS}`, 'hands', '3 lists', 'players="3"'],
    [`variant="cards" ${HANDS}`, 'hands', 'not 7', 'variant="cards"'],
    [`${HANDS} rules="reverse"`, 'rules', 'fit the other attributes', HANDS],
    ['rules="pay-roller" pot="5"', 'pot', 'no pot', 'rules="pay-roller"'],
    ['first="Zoe"', 'first', 'You, Ana, Ben, Cara'],
    ['first="2"', 'first', "a seat's name"],
    ['dice="3+7"', 'dice', '1 to 6'],
    ['dice="1+2+3"', 'dice', '2 faces'],
    ['speed="warp"', 'speed', 'slow, normal'],
    ['panels="log chat"', 'panels', '"chat"'],
    ['open="settings"', 'open', 'rules, log, odds, record'],
    ['panels="???"', 'panels', '???'],
    ['variant="reverse" rules="???"', 'rules', '???', 'variant="reverse"'],
    ['theme="pink"', 'theme', 'auto'],
    ['save="some"', 'save', 'all, record, none'],
    ['look="casino"', 'look', 'felt, wood'],
    ['step="2"', 'step', 'mode="figure"'],
    ['mode="figure" step="last"', 'step', 'or end', 'mode="figure"'],
    ['autoplay="flase"', 'autoplay', 'false'],
    ['share="maybe"', 'share', 'on, off'],
    ['game="hyn1-abc" chips="3"', 'game', 'damaged', 'chips="3"'],
    ['game="hyn2-abc"', 'game', 'later format'],
  ]) {
    it(`${attributes.slice(0, 70)} falls back, with a notice, a warning and an event`, async () => {
      const warn = sinon.stub(console, 'warn');
      const { table, heard } = await mount(attributes);
      const [problem, ...more] = ofType(heard, 'configerror');
      expect(problem.attribute).to.eql(attribute);
      expect(problem.value).to.eql(table.getAttribute(attribute));
      expect(more).to.eql([]);
      expect(problem.message).to.contain(cause);
      expect(parts(table, 'notice').map(textOf).join()).to.contain(attribute).and.contain(problem.message);
      expect(warn.args.flat()).to.eql([`<help-your-neighbor> ignored ${attribute}: ${problem.message}`]);
      expect(table.state.setup).to.eql((await mount(kept)).table.state.setup);
    });
  }

  it('is reported once, and its notice goes when it is mended', async () => {
    const { table, heard } = await mount('chips="lots"');
    table.speed = 'fast';
    await table.updateComplete;
    table.setAttribute('chips', '5');
    await table.updateComplete;
    expect(ofType(heard, 'configerror').length).to.equal(1);
    expect(parts(table, 'notice').length).to.equal(0);
  });

  it('may be any property value at all', async () => {
    const circular = [];
    circular.push(circular);
    for (const players of [{}, circular, Symbol('x'), 4n, () => 4, NaN, true, [null, null], Object.create(null)]) {
      const { table, heard } = await mount();
      table.players = players;
      await table.updateComplete;
      expect(ofType(heard, 'configerror').map(({ attribute }) => attribute)).to.eql(['players']);
    }
  });
});

describe('changing attributes', () => {
  it('starts one new game for all the changes of a task', async () => {
    const { table, heard } = await mount();
    table.setAttribute('variant', 'counters');
    Object.assign(table, { players: ['A', 'B'], chips: [3, 4], hands: [[1], [2]], first: 1 });
    await table.updateComplete;
    expect(ofType(heard, 'deal').slice(1)).to.eql([{ type: 'deal', round: 1, hands: [[1], [2]], first: 1 }]);
    expect(table.variant).to.equal('counters');
    expect(table.chips).to.eql([3, 4]);
    expect(table.deal).to.equal(undefined);
    expect(table.getAttributeNames()).to.eql(['variant']);
  });

  it('leaves the game running for an equal value, or one that is not set-up', async () => {
    const { table } = await mount('players="A, B" humans="all" speed="instant"');
    await table.roll();
    const { state } = table;
    Object.assign(table, {
      players: ['A', 'B'],
      chips: 'ten',
      speed: 'slow',
      panels: 'all',
      open: 'log',
      theme: 'dark',
      save: 'none',
      lang: 'en-GB',
      autoplay: false,
    });
    await table.updateComplete;
    expect(table.state).to.equal(state);
  });

  it('takes an array as it was when set', async () => {
    const { table } = await mount();
    table.players = ['A', 'B'];
    const { state } = table;
    table.players.push('C');
    table.theme = 'dark';
    expect(table.state).to.equal(state);
  });

  it('goes back to the default when one is removed', async () => {
    const { table } = await mount('chips="3"');
    table.removeAttribute('chips');
    expect(table.state.seats[0].chips).to.equal(10);
  });
});
