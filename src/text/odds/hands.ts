import type { DealOdds } from '../../engine/odds/deal-odds.js';
import { loneHand } from '../../engine/odds/hands.js';
import { chanceAtStake, stakeOf } from '../../engine/odds/stakes.js';
import type { Hands } from '../../engine/types.js';
import { waysOfHand } from '../../engine/variants/index.js';
import { diceHeadsOf } from '../messages/labels.js';
import { nameOf, type SetupContext } from '../names.js';
import { writeChance } from './chance.js';
import { describeMethod, describePieces, subtitleOf, type FigureText, type Row } from './figure.js';

export interface ShownHands {
  hands: Hands;
  /** Whether the hands are a whole deal, and so have chances to win. */
  isDeal: boolean;
  /** They are no players' hands. */
  isNumbered?: boolean;
  odds: DealOdds | undefined;
}

/** A row for each hand. Its bar is its chance to win or, outside a whole deal, its chance per roll. */
export const handsText = (context: SetupContext, { hands, isDeal, isNumbered, odds }: ShownHands): FigureText => {
  const { setup, seats, messages, formats } = context;
  const { charts } = messages;
  // There may be more loose hands than seats, which then all have the same chips.
  const lone = hands.map((hand, seat) => loneHand(setup, seat % setup.players.length, hand));
  const isSteady = lone[0].rollsToShed !== undefined;
  const rows = lone.map(({ ways, hit, rollsPerChip, rollsToShed = 0 }, seat): Row => {
    const bar = isDeal ? odds && chanceAtStake(setup, odds.win[seat], odds.games) : { chance: hit, error: 0 };
    const figures = [
      formats.number(ways),
      formats.percent(hit, 1),
      ...(isSteady ? [formats.number(rollsPerChip), formats.number(rollsToShed)] : []),
      ...(isDeal ? [writeChance(formats, bar)] : []),
    ];
    return { label: seats[seat].name, seat: isNumbered ? undefined : seat, bar, figures };
  });
  return {
    title: charts.hands,
    subtitle: subtitleOf(context, [describePieces(context)]),
    heads: [
      charts.player,
      diceHeadsOf(messages).ways,
      charts.perRoll,
      ...(isSteady ? [charts.perChip, charts.toShed] : []),
      ...(isDeal ? [charts[stakeOf(setup)]] : []),
    ],
    rows,
    method: isDeal ? describeMethod(context, odds) : undefined,
  };
};

/** Each hand's strength in one sentence, for a screen reader. Nothing while it is being worked out. */
export const summariseHands = (context: SetupContext, { hands, isDeal, odds }: ShownHands): string => {
  const { setup, messages, formats } = context;
  if (isDeal && !odds) return '';
  const strengthOf = (seat: number): string =>
    odds
      ? writeChance(formats, chanceAtStake(setup, odds.win[seat], odds.games))
      : messages.ways(waysOfHand(setup.variant, hands[seat]));
  return formats.list(hands.map((_, seat) => `${nameOf(context, seat)} ${strengthOf(seat)}`));
};
