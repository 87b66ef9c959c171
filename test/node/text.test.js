import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { JSDOM } from 'jsdom';
import { plainHtml } from 'help-your-neighbor/plain';
import { readConfig } from '../../dist/lib/config/table-config.js';
import { dealOdds } from '../../dist/lib/engine/odds/deal-odds.js';
import { simulate } from '../../dist/lib/engine/odds/simulate.js';
import { TableMatch } from '../../dist/lib/game/table-match.js';
import { languageFor } from '../../dist/lib/text/language.js';
import { describeEntry } from '../../dist/lib/text/moves.js';
import { setupContext } from '../../dist/lib/text/names.js';
import { trialsAsCsv } from '../../dist/lib/text/odds/csv.js';
import { handsText } from '../../dist/lib/text/odds/hands.js';
import { lengthText } from '../../dist/lib/text/odds/lengths.js';
import { describeSeen } from '../../dist/lib/text/odds/throws.js';
import { trialsText } from '../../dist/lib/text/odds/trials.js';
import { waysText } from '../../dist/lib/text/odds/ways.js';
import { winsText } from '../../dist/lib/text/odds/wins.js';
import { howToPlay } from '../../dist/lib/text/rules.js';
import { EXAMPLE_HANDS } from '../support/games.js';

const contextOf = (attributes, lang = 'en') => {
  const { gameConfig, cast } = readConfig(attributes);
  return { ...setupContext(languageFor(lang), gameConfig.setup, cast), gameConfig };
};
const cellsOf = ({ label, figures }) => [label, ...figures];

describe('with no DOM, attributes give', () => {
  it('the rules', () => {
    const sentences = howToPlay(contextOf({ variant: 'Pass the Pot', ante: 'three' }));
    assert.equal(sentences[0], 'Everyone starts with 12 counters.');
    assert.match(sentences.join(' '), /The centre starts with 3 counters/);
  });

  it("a worked example's moves", () => {
    const context = contextOf({ mode: 'figure', hands: JSON.stringify(EXAMPLE_HANDS), dice: '3+5', step: 'end' });
    const { game, history } = TableMatch.first(context.gameConfig);
    assert.equal(describeEntry({ ...context, game }, history.latest), 'You rolled 8. Ana owns 8 and pays a chip.');
  });

  it("each figure's title and rows", () => {
    const context = contextOf({});
    const odds = dealOdds(context.setup);
    for (const [figure, title, firstRow] of [
      [waysText(context), 'How the dice can fall', ['2', '1+1', '1', '2.8%']],
      [winsText(context, odds), 'Chance to win, by a hand’s ways', ['8', '14.6%']],
      [lengthText(context, odds), 'How long a game takes', ['10', '<0.1%']],
      [trialsText(context, { seen: [] }, odds), 'Try it, and watch the tally close in', ['You', '–', '25.0%']],
      [handsText(context, { hands: [[2, 12]] }), 'How strong is each hand?', ['You', '2', '5.6%', '18', '180']],
    ]) {
      assert.deepEqual([figure.title, cellsOf(figure.rows[0])], [title, firstRow]);
      assert.equal(figure.heads.length, firstRow.length);
    }
  });
});

describe('trials', () => {
  const csvOf = (attributes, lang = 'en') => {
    const context = contextOf(attributes, lang);
    const trials = { seen: [0, 0, 1, 2], played: simulate(context.setup, { games: 999, seed: 'csv' }) };
    const rows = trialsAsCsv(context, trials, undefined, true).trim().split('\r\n');
    return { rows, onScreen: trialsText(context, trials).rows };
  };

  it('download with the marks that a spreadsheet expects in each language', async () => {
    assert.equal(csvOf({}).rows[1], '"thrown",2,1,0.333333,0.027778');
    for (const lang of ['de', 'fr', 'es']) {
      await import(`../../dist/lib/text/locales/${lang}.js`);
      assert.equal(csvOf({}, lang).rows[1], '"thrown";2;1;0,333333;0,027778');
    }
  });

  it('download the losses that the screen shows under pay-roller', () => {
    const { rows, onScreen } = csvOf({ rules: 'pay-roller', chips: '2' });
    const [kind, , count, share] = rows.find((row) => row.includes('"You"')).split(',');
    assert.equal(kind, '"losses"');
    assert.match(count, /^\d+$/);
    assert.equal(`${(share * 100).toFixed(1)}%`, onScreen[0].figures[0]);
  });

  it('count the throws and the dice, where each die counts by itself', () => {
    assert.equal(describeSeen(contextOf({ variant: '3-dice' }), [0, 30_000]), 'Throws: 10,000 · Dice seen: 30,000');
    assert.equal(describeSeen(contextOf({}), [0, 0, 10_000]), 'Seen: 10,000');
  });
});

it('Japanese, Chinese and French have their own punctuation between sentences and after a label', () => {
  const example = (lang) =>
    JSDOM.fragment(plainHtml('help-your-neighbor', { mode: 'figure', dice: '1+2', lang })).textContent;
  for (const lang of ['ja', 'zh']) assert.doesNotMatch(example(lang), /。 |: /);
  assert.match(example('fr'), /Pot\u00a0: /);
});
