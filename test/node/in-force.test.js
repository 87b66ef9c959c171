import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { configInForce } from '../../dist/lib/config/in-force.js';
import { checkOptions } from '../../dist/lib/engine/setup.js';

const author = { chips: '7', dice: '3+5', speed: 'slow' };
const setup = checkOptions({ variant: 'counters', players: ['Mia', 'Leo'], humans: 2 });
const cast = { characters: ['owl', 'pig'], typed: ['Mia', 'Leo'] };
const chosen = { gameConfig: { setup, dice: [] }, cast, mode: 'real-dice', isOwn: true };
const inForce = (sources) => configInForce({ author, reader: {}, changedSince: [], ...sources });

describe('the set-up in force', () => {
  it("is the author's, under the reader's settings", () => {
    const { gameConfig, speed, overrides } = inForce({ reader: { speed: 'fast' } });
    assert.deepEqual([gameConfig.dice, speed, overrides], [[[3, 5]], 'fast', { speed: 'fast' }]);
  });

  it("is a chosen game as it stands, and still knows the author's", () => {
    const config = inForce({ chosen });
    assert.deepEqual([config.gameConfig, config.cast, config.mode], [chosen.gameConfig, cast, 'real-dice']);
    assert.deepEqual(config.authors.gameConfig, inForce().gameConfig);
  });

  it('lays what the page has changed since over the chosen game', () => {
    const { gameConfig } = inForce({ chosen, changedSince: ['chips'] });
    assert.deepEqual(gameConfig.setup, { ...setup, chips: [7, 7] });
  });

  it("is the author's example once the page asks for a figure", () => {
    const figure = { author: { ...author, mode: 'figure' } };
    assert.deepEqual(inForce({ ...figure, chosen, changedSince: ['mode'] }), inForce(figure));
  });
});
