import { createGame, dealOdds, odds, simulate } from '../../dist/lib/engine/index.js';
import { median, ms, report, timed } from './measure.js';

const hands = [
  [2, 3, 7],
  [4, 8, 12],
  [5, 10, 11],
  [6, 9],
];

/** A bare loop that knows only the four-seat even split: xorshift bits and typed arrays. */
function baseline(games) {
  const owners = Uint8Array.from({ length: 36 }, (_, index) =>
    hands.findIndex((hand) => hand.includes(2 + (index % 6) + Math.floor(index / 6))),
  );
  const left = new Int32Array(4);
  const wins = new Int32Array(4);
  let bits = 12345;
  for (let game = 0; game < games; game++) {
    left[0] = left[1] = left[2] = left[3] = 10;
    let seat;
    do {
      bits ^= bits << 13;
      bits ^= bits >>> 17;
      bits ^= bits << 5;
      seat = owners[((bits >>> 8) * 36) >>> 24];
    } while (--left[seat]);
    wins[seat]++;
  }
  return wins;
}

export function benchEngine() {
  const rate = (games, play) => games / timed(() => play(games)) / 1000;
  const pair = () => [rate(4e6, baseline), rate(1e6, (games) => simulate({ hands }, { games, seed: 1 }))];
  const [, ...runs] = Array.from({ length: 6 }, pair);
  report('baseline, million games a second', median(runs.map(([bare]) => bare)).toFixed(2));
  report('simulate, million games a second', median(runs.map(([, ours]) => ours)).toFixed(2));
  report('ratio (median of five, after a warm-up)', median(runs.map(([bare, ours]) => ours / bare)).toFixed(2));

  for (const games of [1e5, 1e7]) {
    simulate({ hands }, { games });
    report(
      `peak memory of the process after ${games} games`,
      `${Math.round(process.resourceUsage().maxRSS / 1024)} MB`,
    );
  }

  report('figures over all deals, default table, first call', ms(timed(() => dealOdds())));
  for (const deal of ['balanced', 'random']) {
    const times = Array.from({ length: 11 }, () => timed(() => dealOdds({ deal })));
    report(`figures over all deals, ${deal}`, ms(median(times)));
  }

  for (const [name, options, calls] of [
    ['exact odds, default table', {}, 201],
    ['exact odds, 6 seats of 99, doubles pay double', { players: 6, chips: 99, rules: ['doubles-pay-double'] }, 51],
    ['exact odds, three-dice, 6 seats', { variant: 'three-dice', players: 6 }, 21],
    ['sampled odds, card-and-dice', { variant: 'card-and-dice' }, 5],
  ]) {
    const state = createGame(options);
    report(name, ms(median(Array.from({ length: calls }, () => timed(() => odds(state))))));
  }
}
