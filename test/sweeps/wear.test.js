import { expect } from '@open-wc/testing';
import sinon from 'sinon';
import { GameError, createRandom } from '../../dist/help-your-neighbor.js';
import { EVENT_TYPES, all, mount, nextTask, part, tap, useClock } from '../support/table.js';

const VALUES = {
  variant: ['two-dice', 'three-dice', 'cards', 'seven-turns-back', 'claim', 'pass-the-pot', 'pay-roller', 'poker'],
  players: ['2', '3', '6'],
  chips: ['1', '2', 'lots'],
  humans: ['0', '1', 'all'],
  deal: ['draft', 'even'],
  rounds: ['1', '2'],
  speed: ['instant', 'instant', 'fast'],
  autoplay: ['on', 'on', 'off'],
  open: ['log', 'record', 'rules', 'settings', 'none'],
};

const isRefusal = (error) => error instanceof GameError || error.name === 'AbortError';

/** Follows the events, and notes any that do not belong to the game that is on the table. */
function audit(table) {
  const audited = { faults: [], wins: 0 };
  let [rolls, won] = [0, false];
  const check = (ok, fault) => ok || audited.faults.push(fault);
  const checks = {
    deal: () => ([rolls, won] = [0, false]),
    restore: (detail) => ([rolls, won] = [detail.rolls, table.state.phase === 'over']),
    roll: ({ count }) => check(!won && count === ++rolls && count === table.state.rolls, `stray roll ${count}`),
    win(detail) {
      check(!won && detail.rolls === rolls, 'stray win');
      won = true;
      audited.wins++;
    },
  };
  for (const type of EVENT_TYPES) {
    table.addEventListener(type, ({ detail }) => {
      check(table.isConnected, `${type} out of the page`);
      check(!won || !['pay', 'cover', 'take', 'miss', 'turn'].includes(type), `${type} after the win`);
      checks[type]?.(detail);
    });
  }
  audited.checkRest = () =>
    check(!table.isConnected || table.state.phase !== 'over' || won, 'a finished game had no win');
  return audited;
}

describe('under random wear', () => {
  for (const seed of ['a', 'b', 'c', 'd']) {
    // The test runner fails a test on any uncaught error.
    it(`the element keeps its promises (seed ${seed})`, async () => {
      sinon.stub(console, 'warn');
      const clock = useClock();
      const random = createRandom(`wear ${seed}`);
      const oneOf = (items) => items[random.int(items.length)];
      const { table, parent } = await mount(`seed="${seed}" chips="2" speed="instant" panels="all"`);
      const audited = audit(table);
      const press = (button) => button && (random.int(2) ? tap(button) : button.click());
      let pending = 0;
      const track = (promise) => {
        pending++;
        promise.catch((error) => isRefusal(error) || audited.faults.push(error)).finally(() => pending--);
      };

      const moves = [
        ...Array(14).fill(() => track(table.roll())),
        ...Array(6).fill(() => press(part(table, 'button'))),
        ...Array(4).fill(() => press(oneOf(all(table, 'button')))),
        () => track(table.pick(1 + random.int(12))),
        () => track(table.claim(random.int(3))),
        () => track(table.undo()),
        () => table.newGame(),
        () => table.state.phase === 'over' && table.state.round < table.state.setup.rounds && table.nextRound(),
        () => table.remove(),
        ...Array(3).fill(() => parent.append(table)),
        ...Array(2).fill(() => {
          const name = oneOf(Object.keys(VALUES));
          table[name] = oneOf(VALUES[name]);
        }),
        () => table.addEventListener(oneOf(EVENT_TYPES), () => oneOf(moves)(), { once: true }),
      ];

      for (let step = 0; step < 1200; step++) {
        oneOf(moves)();
        if (random.int(3) === 0) continue;
        await clock.tick(oneOf([0, 50, 600]));
        await nextTask();
        audited.checkRest();
      }
      table.remove();
      await nextTask();
      expect(audited.faults).to.eql([]);
      expect(pending).to.equal(0);
      expect(clock.timers()).to.equal(0);
      expect(audited.wins).to.be.above(3);
    });
  }
});
