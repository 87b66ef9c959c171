import { sum, times } from '../../engine/lists.js';
import { exactDealMethodFor, type DealOdds } from '../../engine/odds/deal-odds.js';
import type { Lengths } from '../../engine/odds/lengths.js';
import type { Language } from '../language.js';
import { diceHeadsOf } from '../messages/labels.js';
import type { SetupContext } from '../names.js';
import { marginOf, writeChance } from './chance.js';
import { describeMethod, describeSetup, type Fact, type FigureText, type Histogram } from './figure.js';

const MOST_BINS = 40;
const MOST_LABELS = 6;
/** Where there is no limit, the chart stops when only this share of games is still on. */
const TAIL = 0.001;

export interface ShownLengths {
  lengths: Lengths | undefined;
  exact: boolean;
  /** The exact lengths that a sample should close in on. */
  theory?: Lengths;
  /** Lengths whose span the chart must cover, if not its own. */
  span?: Lengths;
  /** What stands in for a figure while there are no lengths. */
  blank: string;
}

interface Bin {
  from: number;
  to: number;
}

/** The least of 1, 2, 5, 10, 20 and so on that is no less than `least`. */
const roundStep = (least: number): number => {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  return power * ([1, 2, 5].find((step) => step * power >= least) ?? 10);
};

/** The last bin takes the whole tail. */
const binsOf = ({ chances, min, max }: Lengths): Bin[] => {
  let last = chances.length - 1;
  for (let tail = 0; max - min >= MOST_BINS && tail + chances[last] < TAIL; last--) tail += chances[last];
  const width = roundStep((last - min + 1) / MOST_BINS);
  const first = min - (min % width);
  const count = Math.floor((last - first) / width) + 1;
  return times(count, (index) => {
    const from = first + index * width;
    const to = index === count - 1 ? max : from + width - 1;
    return { from: Math.max(from, min), to };
  });
};

const shareIn = ({ from, to }: Bin, lengths: Lengths | undefined): number =>
  sum(lengths?.chances.slice(from, to + 1) ?? []);

const writeMean = ({ formats }: Language, { mean, error, exact }: Lengths): string => {
  const margin = marginOf(error);
  if (exact || !margin) return formats.decimal(mean);
  return margin < 1
    ? `${formats.decimal(mean)} ± ${formats.decimal(Math.max(0.1, margin))}`
    : `${formats.number(Math.round(mean))} ± ${formats.number(Math.ceil(margin))}`;
};

const factsOf = (language: Language, { lengths, exact, blank }: ShownLengths): Fact[] => {
  const { charts } = language.messages;
  const write = (rolls: number | undefined): string => {
    if (rolls === undefined) return blank;
    return rolls < Infinity ? language.formats.number(rolls) : '∞';
  };
  return [
    { label: charts.mean, figure: lengths ? writeMean(language, lengths) : blank },
    { label: exact ? charts.shortest : charts.shortestSeen, figure: write(lengths?.min) },
    { label: exact ? charts.longest : charts.longestSeen, figure: write(lengths?.max) },
  ];
};

export type LengthsHistogram = Histogram & { facts: readonly Fact[] };

/** How many rolls games take. */
export const lengthsHistogram = (language: Language, shown: ShownLengths): LengthsHistogram => {
  const { lengths, exact, theory } = shown;
  const { messages, formats } = language;
  const spread = shown.span ?? theory ?? lengths;
  const bins = spread ? binsOf(spread) : [];
  const labelEvery = roundStep(((bins.at(-1)?.from ?? 0) - (bins[0]?.from ?? 0) + 1) / MOST_LABELS);
  const columns = bins.map((bin) => ({
    label: bin.from % labelEvery ? '' : formats.number(bin.from),
    share: shareIn(bin, lengths),
    theory: theory && shareIn(bin, theory),
  }));
  const span = ({ from, to }: Bin): string => {
    if (from === to) return formats.number(from);
    return to < Infinity ? `${formats.number(from)}–${formats.number(to)}` : `${formats.number(from)}+`;
  };
  const isPossible = ({ from, to }: Bin): boolean =>
    !shown.span || !lengths || (to >= lengths.min && from <= lengths.max);
  const writeExact = (chance: number, bin: Bin): string =>
    writeChance(formats, { chance, error: 0 }, bins.length > 1 && isPossible(bin));
  const rows = columns.map(({ share, theory: expected }, index) => ({
    label: span(bins[index]),
    figures: [
      exact ? writeExact(share, bins[index]) : formats.percent(share, 1),
      ...(expected === undefined ? [] : [writeExact(expected, bins[index])]),
    ],
  }));
  const diceHeads = diceHeadsOf(messages);
  const heads = [messages.charts.rolls, ...(theory ? [diceHeads.seen, diceHeads.expected] : [diceHeads.chance])];
  return { facts: factsOf(language, shown), columns, heads, rows };
};

export const lengthText = (
  context: SetupContext,
  odds: DealOdds | undefined,
  span?: Lengths,
): FigureText & LengthsHistogram => ({
  title: context.messages.charts.length,
  subtitle: describeSetup(context),
  ...lengthsHistogram(context, {
    lengths: odds?.lengths,
    span,
    exact: !!exactDealMethodFor(context.setup),
    blank: '…',
  }),
  method: describeMethod(context, odds, false),
});
