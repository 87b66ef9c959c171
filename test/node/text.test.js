import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readConfig } from '../../dist/lib/config/table-config.js';
import { dealOdds, handKindsOf } from '../../dist/lib/engine/odds/deal-odds.js';
import { TableMatch } from '../../dist/lib/game/table-match.js';
import { languageFor } from '../../dist/lib/text/language.js';
import { describeEntry } from '../../dist/lib/text/moves.js';
import { setupContext } from '../../dist/lib/text/names.js';
import { handsText } from '../../dist/lib/text/odds/hands.js';
import { lengthText } from '../../dist/lib/text/odds/lengths.js';
import { trialsText } from '../../dist/lib/text/odds/trials.js';
import { waysText } from '../../dist/lib/text/odds/ways.js';
import { winsText } from '../../dist/lib/text/odds/wins.js';
import { howToPlay } from '../../dist/lib/text/rules.js';
import { EXAMPLE_HANDS } from '../support/games.js';

const contextOf = (attributes) => {
  const { gameConfig, cast } = readConfig(attributes);
  return { ...setupContext(languageFor('en'), gameConfig.setup, cast), gameConfig };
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
      [winsText(context, handKindsOf(context.setup), odds), 'Chance to win, by a hand’s ways', ['8', '14.6%']],
      [lengthText(context, odds), 'How long a game takes', ['10', '<0.1%']],
      [trialsText(context, { seen: [] }, odds), 'Try it, and watch the tally close in', ['You', '–', '25.0%']],
      [handsText(context, { hands: [[2, 12]] }), 'How strong is each hand?', ['You', '2', '5.6%', '18', '180']],
    ]) {
      assert.deepEqual([figure.title, cellsOf(figure.rows[0])], [title, firstRow]);
      assert.equal(figure.heads.length, firstRow.length);
    }
  });
});
