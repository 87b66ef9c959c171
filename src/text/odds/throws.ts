import { sum } from '../../engine/lists.js';
import { numberOdds } from '../../engine/odds/throws.js';
import { VARIANTS } from '../../engine/variants/index.js';
import { diceHeadsOf } from '../messages/labels.js';
import type { SetupContext } from '../names.js';
import { areFew, type Histogram } from './figure.js';

export interface ThrowsOptions {
  /** For games in which seats own the numbers. */
  ownerOf?: (number: number) => string;
  showsTheory?: boolean;
}

/** How often each total or face has been `seen`, against how often it should be. */
export const throwsHistogram = (
  { setup, messages, formats }: SetupContext,
  seen: readonly number[],
  { ownerOf, showsTheory = true }: ThrowsOptions = {},
): Histogram => {
  const head = diceHeadsOf(messages);
  const ifTheory = (...texts: string[]): string[] => (showsTheory ? texts : []);
  const all = sum(seen);
  const numbers = numberOdds(setup.variant).map((odds) => ({ ...odds, count: seen[odds.number] ?? 0 }));
  const { adds, diceCount } = VARIANTS[setup.variant];
  return {
    few: areFew(adds ? all : all / diceCount) ? all : undefined,
    columns: numbers.map(({ number, chance, count }) => ({
      label: formats.number(number),
      share: all && count / all,
      theory: showsTheory ? chance : undefined,
    })),
    heads: [
      head.number,
      ...ifTheory(head.ways, head.chance),
      ...(ownerOf ? [head.owner] : []),
      head.seen,
      ...ifTheory(head.expected),
    ],
    rows: numbers.map(({ number, ways, chance, count }) => ({
      label: formats.number(number),
      figures: [
        ...ifTheory(formats.number(ways), formats.percent(chance, 1)),
        ...(ownerOf ? [ownerOf(number)] : []),
        formats.number(count),
        ...ifTheory(formats.number(chance * all)),
      ],
    })),
  };
};

/** How much has been counted. Where each die counts by itself, that is more than the throws. */
export const describeSeen = ({ setup, messages, formats }: SetupContext, seen: readonly number[]): string => {
  const { adds, diceCount } = VARIANTS[setup.variant];
  const counted = formats.number(sum(seen));
  const { labelled, charts } = messages;
  if (adds) return labelled(diceHeadsOf(messages).seen, counted);
  return `${labelled(charts.throws, formats.number(sum(seen) / diceCount))} · ${labelled(charts.diceSeen, counted)}`;
};

/** As a sum, where the game adds its dice. */
export const describeThrow = ({ setup, formats }: SetupContext, dice: readonly number[]): string => {
  const faces = dice.map((face) => formats.number(face));
  return VARIANTS[setup.variant].adds ? `${faces.join(' + ')} = ${formats.number(sum(dice))}` : formats.list(faces);
};
