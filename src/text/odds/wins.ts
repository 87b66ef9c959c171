import { chanceDealOf, handKindsOf, type DealOdds, type HandKinds } from '../../engine/odds/deal-odds.js';
import type { HandResults } from '../../engine/odds/hand-results.js';
import { chanceAtStake, stakeOf, type Chance } from '../../engine/odds/stakes.js';
import { hasEvenChips } from '../../engine/setup.js';
import type { Setup } from '../../engine/types.js';
import { diceHeadsOf } from '../messages/labels.js';
import type { SetupContext } from '../names.js';
import { writeChance } from './chance.js';
import { describeMethod, describeSetup, type FigureText, type Row } from './figure.js';

const knownKinds = new WeakMap<Setup, HandKinds>();

/** A figure is put into words at every render, and this goes through every possible hand. */
const kindsOf = (setup: Setup): HandKinds => {
  const kinds = knownKinds.get(setup) ?? handKindsOf(setup);
  knownKinds.set(setup, kinds);
  return kinds;
};

/** None where the rows are by seat: seats with different chips may share their ways and not their chances. */
export const waysToShow = (setup: Setup): number[] => {
  const { ways } = kindsOf(setup);
  return ways.length > 1 && hasEvenChips(setup) ? ways : [];
};

/** `odds` is undefined while it is being worked out, and the rows are there all the same. */
export const winsText = (
  context: SetupContext,
  odds: DealOdds | undefined,
  shownWays = waysToShow(context.setup),
): FigureText => {
  const { setup, seats, messages, formats } = context;
  const { charts } = messages;
  const chanceOf = (results: HandResults | null | undefined): Chance | undefined =>
    odds && results ? chanceAtStake(setup, results.win, odds.games * results.hands) : undefined;

  const waysRow = (ways: number): Row => {
    const bar = chanceOf(odds?.byWays[ways]);
    // A sample may never deal a rare hand.
    return { label: formats.number(ways), bar, figures: [odds && !bar ? '–' : writeChance(formats, bar)] };
  };
  const seatRow = (seat: number): Row => {
    const bar = odds && chanceAtStake(setup, odds.win[seat], odds.games);
    return { label: seats[seat].name, seat, bar, figures: [writeChance(formats, bar)] };
  };

  const { balanced = 0, deals = 0 } = odds?.balanced ?? {};
  const shortHand = { label: charts.shortHand, figure: writeChance(formats, chanceOf(odds?.shortHand)) };
  const fairDeals = { label: charts.balanced, figure: deals ? formats.percent(balanced / deals, 1) : '…' };
  const title = stakeOf(setup) === 'win' ? messages.chanceToWin : messages.chanceToLose;
  const isByWays = shownWays.length > 0;
  return {
    title: isByWays ? charts.byWays(title) : title,
    subtitle: describeSetup(context),
    heads: [isByWays ? diceHeadsOf(messages).ways : charts.player, charts[stakeOf(setup)]],
    rows: isByWays ? shownWays.map(waysRow) : [...seats.keys()].map(seatRow),
    facts: [...(kindsOf(setup).hasShortHand ? [shortHand] : []), ...(chanceDealOf(setup) ? [fairDeals] : [])],
    method: describeMethod(context, odds),
  };
};
