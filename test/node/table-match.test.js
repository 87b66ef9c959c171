import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readConfig } from '../../dist/lib/config/table-config.js';
import { createRandom, readCode } from '../../dist/lib/engine/index.js';
import { TableMatch } from '../../dist/lib/game/table-match.js';
import { EVERY_GAME, randomAction } from '../support/games.js';
import { longMatch } from '../support/long-match.js';

const json = JSON.stringify;
const make = (match, action) => (action.type === 'roll' ? match.throwDice(action.dice, false) : match.play(action));

describe('at every move of a set', () => {
  for (const { variant, rules } of EVERY_GAME) {
    it(`of ${[variant, ...rules].join(' + ')}, the code gives the position back, and so do undo and the same move`, () => {
      const random = createRandom(json([variant, rules]));
      const deal = random.int(2) ? 'draft' : 'random';
      const attributes = {
        variant,
        rules: `${rules}`,
        deal,
        players: '2',
        chips: '3',
        rounds: '2',
        seed: 'set',
        humans: 'all',
      };
      const match = TableMatch.first(readConfig(attributes).gameConfig);
      while (!match.isFinished) {
        if (match.game.phase === 'over') match.nextRound();
        const before = match.game;
        const action = randomAction(before, random);
        make(match, action);
        const { game, code } = match;
        assert.equal(json(TableMatch.fromCode(code, {}).game), json(game), 'from the code');
        match.undo();
        assert.equal(json(match.game), json(before), 'undone');
        make(match, action);
        assert.equal(json(match.game), json(game), 'made again');
        assert.equal(match.code, code);
      }
    });
  }
});

it('undo still works in a game of more moves than are kept', () => {
  const match = longMatch(4100);
  const { game } = match;
  const kept = readCode(match.code).rounds[0].moves.length;
  assert.ok(kept >= 3000 && kept <= 4000, `${kept} moves are kept`);
  match.undo();
  match.throwDice(undefined, false);
  assert.deepEqual(match.game, game);
});
