// Helpers for tests of the engine.
import { findClash, rulesOf } from '../../dist/lib/engine/house-rules.js';
import { createGame, play } from '../../dist/lib/engine/index.js';
import { isPickDue, openPicks } from '../../dist/lib/engine/picks.js';
import { shuffled } from '../../dist/lib/engine/random.js';
import { VARIANTS } from '../../dist/lib/engine/variants/index.js';

export const EXAMPLE_HANDS = [
  [4, 7, 12],
  [3, 8, 10],
  [5, 6, 11],
  [2, 9],
];

export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** Every variant with every legal set of its house rules. */
export const EVERY_GAME = Object.keys(VARIANTS).flatMap((variant) =>
  rulesOf(variant)
    .reduce((sets, rule) => sets.flatMap((set) => [set, [...set, rule]]), [[]])
    .filter((set) => !findClash(set))
    .map((set) => ({ variant, rules: set })),
);

/** Plays throws written as `3+5 1+4`, and gives the last move. */
export const throwAll = (state, throws) =>
  throws
    .split(' ')
    .reduce((move, dice) => play(move.state, { type: 'roll', dice: dice.split('+').map(Number) }), { state });

export const after = (options, throws) => throwAll(createGame(options), throws);

/** A legal action: any pick, and people claim about half of what they could. */
export function randomAction(state, random) {
  if (isPickDue(state)) return { type: 'pick', number: shuffled(openPicks(state), random)[0] };
  const seat = state.seats.findIndex(({ unclaimed }) => unclaimed);
  if (seat >= 0 && random.int(2)) return { type: 'claim', seat };
  return { type: 'roll', dice: random.dice(VARIANTS[state.variant].diceCount) };
}

export function playOut(state, random) {
  let move = { state };
  while (move.state.phase !== 'over') move = play(move.state, randomAction(move.state, random));
  return move;
}

/** The code and message of what `act` throws. */
export function errorOf(act) {
  try {
    act();
  } catch ({ code, message }) {
    return { code, message };
  }
  return { code: 'nothing was thrown' };
}

/** Visits every way to deal the totals round the table from seat 0. */
export function forEachDeal(seats, visit) {
  const hands = Array.from({ length: seats }, () => []);
  const place = (total) => {
    if (total > 12) return visit(hands);
    hands.forEach((hand, seat) => {
      if (hand.length === Math.ceil((11 - seat) / seats)) return;
      hand.push(total);
      place(total + 1);
      hand.pop();
    });
  };
  place(2);
}

export const waysOf = (hand) => sum(hand.map((total) => 6 - Math.abs(total - 7)));
