import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readConfig } from '../../dist/lib/config/table-config.js';
import { GameFlow } from '../../dist/lib/game/game-flow.js';
import { TableMatch } from '../../dist/lib/game/table-match.js';

const SETTINGS = { speed: 'normal', autoplay: false, untimed: false, isAway: false };

/** A game whose clock moves only in `wait`, and the types of the events that it has given. */
function startGame(attributes, settings) {
  const timers = new Set();
  let now = 0;
  const flow = new GameFlow((delay, task) => {
    const timer = { due: now + delay, task };
    timers.add(timer);
    return () => timers.delete(timer);
  });
  const heard = [];
  flow.subscribe(({ events }) => heard.push(...events.map(({ type }) => type)));
  flow.configure({ ...SETTINGS, ...settings });
  flow.open(TableMatch.first(readConfig(attributes).gameConfig), 'setup');

  function wait(milliseconds) {
    const end = now + milliseconds;
    for (;;) {
      flow.planNextMove();
      const [timer, ...more] = timers;
      assert.deepEqual(more, [], 'one timer at most');
      if (!timer || timer.due > end) break;
      now = timer.due;
      timer.task();
    }
    now = end;
    return { stage: flow.stage.name, rolls: flow.match.game.rolls };
  }
  return { flow, heard, wait };
}

describe('a game in progress', () => {
  it('waits for a press, lands the dice later, and plays the computers until the person is next', () => {
    const { flow, heard, wait } = startGame({});
    assert.deepEqual(wait(60_000), { stage: 'readersMove', rolls: 0 });
    flow.takeTurn('pointer');
    assert.deepEqual(wait(419), { stage: 'tumbling', rolls: 0 });
    assert.deepEqual(wait(1), { stage: 'automaticMove', rolls: 1 });
    assert.deepEqual(heard, ['deal', 'turn', 'roll', 'pay', 'turn']);
    assert.deepEqual(wait(60_000), { stage: 'readersMove', rolls: 4 });
  });

  for (const [press, stage] of [
    ['pointer', 'handover'],
    ['key', 'readersMove'],
  ]) {
    it(`at instant, is at ${stage} after one person's ${press}`, () => {
      const { flow, wait } = startGame({ humans: 'all' }, { speed: 'instant' });
      flow.takeTurn(press);
      assert.equal(wait(0).stage, stage);
      assert.deepEqual(wait(450), { stage: 'readersMove', rolls: 1 });
    });
  }

  it('holds a computer back for a claim, and stops that clock while the reader is away', () => {
    const { flow, heard, wait } = startGame({ variant: 'claim', dice: '1+5, 5+6' });
    flow.takeTurn('key');
    wait(420);
    assert.equal(flow.claimTime, 5000);
    flow.configure({ ...SETTINGS, isAway: true });
    assert.deepEqual(wait(60_000), { stage: 'automaticMove', rolls: 1 });
    flow.configure(SETTINGS);
    assert.equal(wait(5420).rolls, 2);
    assert.ok(heard.includes('miss'));
  });

  it('plays a whole set by itself once auto-play is turned on', () => {
    const { flow, heard, wait } = startGame({ variant: 'claim', deal: 'draft', chips: '2', rounds: '3', seed: 'set' });
    flow.configure({ ...SETTINGS, autoplay: true });
    assert.equal(wait(600_000).stage, 'over');
    assert.equal(heard.filter((type) => type === 'win').length, 3);
    assert.equal(heard.at(-1), 'matchend');
  });

  it('drops the throw in the air on an undo, after which computers wait', async () => {
    const { flow, wait } = startGame({ humans: '0' });
    flow.takeTurn();
    wait(420);
    const second = flow.startThrow();
    flow.undo();
    await assert.rejects(second, { name: 'AbortError' });
    assert.deepEqual(wait(60_000), { stage: 'paused', rolls: 0 });
  });
});
