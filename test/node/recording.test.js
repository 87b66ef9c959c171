import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame, createRandom, readCode, writeCode } from 'help-your-neighbor/engine';
import {
  NO_RECORDING,
  describeSteps,
  isDamaged,
  startRecording,
  startsAfresh,
  withCaption,
  withGame,
  withNames,
} from '../../dist/lib/hosts/authoring/recording.js';

const codeOf = (seed, ...throws) =>
  writeCode({
    rounds: [{ start: createGame({}, createRandom(seed)), moves: throws.map((dice) => ({ type: 'roll', dice })) }],
  });

const RECORDING = { game: codeOf('a', [1, 2], [3, 4]), captions: ['Start', 'One', 'Two'] };

describe('a recording', () => {
  for (const [what, game, captions] of [
    ['a further move', codeOf('a', [1, 2], [3, 4], [5, 6]), ['Start', 'One', 'Two']],
    ['a move taken back', codeOf('a', [1, 2]), ['Start', 'One']],
    ['another second move', codeOf('a', [1, 2], [6, 6]), ['Start', 'One']],
    ['the same throws on another deal', codeOf('b', [1, 2], [3, 4]), []],
    ['no game', '', []],
  ]) {
    it(`keeps the captions that still fit after ${what}`, () => {
      assert.deepEqual(withGame(RECORDING, game), { game, captions });
    });
  }

  it('describes its moves by the new names', () => {
    const renamed = withNames(RECORDING, ['A', 'B', 'C', 'D']);
    assert.deepEqual(
      describeSteps(renamed).map((sentence) => sentence.split('.')[0]),
      ['A rolls first', 'A rolled 3', 'B rolled 7'],
    );
  });

  it('starts afresh only when nothing is left of its moves and captions', () => {
    const games = [codeOf('a'), withNames(RECORDING, ['A', 'B', 'C', 'D']).game, codeOf('b'), ''];
    assert.deepEqual(
      games.map((game) => startsAfresh(RECORDING, game)),
      [false, false, true, true],
    );
    assert.equal(startsAfresh({ game: codeOf('a'), captions: [] }, codeOf('b')), false);
    assert.equal(startsAfresh({ game: codeOf('a'), captions: ['Start'] }, codeOf('b')), true);
  });

  it('starts with a deal, and a person in every seat', () => {
    const { setup, rolls } = readCode(startRecording(createGame({ players: 3 }).setup).game).state;
    assert.deepEqual([setup.humans, rolls], [3, 0]);
  });

  it('takes a caption for any step', () => {
    assert.deepEqual(withCaption({ ...RECORDING, captions: [] }, 1, 'Here').captions, ['', 'Here']);
    assert.deepEqual(withCaption(RECORDING, 2, '').captions, ['Start', 'One']);
  });

  it('knows a code that was cut short', () => {
    assert.deepEqual([RECORDING, NO_RECORDING, { game: RECORDING.game.slice(0, -9) }].map(isDamaged), [
      false,
      false,
      true,
    ]);
  });
});
