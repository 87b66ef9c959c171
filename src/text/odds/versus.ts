// Two set-ups in one figure: a column of numbers and a few facts for each, under a title that they share.
import type { DealOdds } from '../../engine/odds/deal-odds.js';
import { mixLengths } from '../../engine/odds/lengths.js';
import { stakeOf } from '../../engine/odds/stakes.js';
import { ascending, times } from '../../engine/lists.js';
import type { SetupContext } from '../names.js';
import { aspectsOf, joinAspects, type Fact, type FigureText, type Row } from './figure.js';
import { lengthText, type LengthsHistogram } from './lengths.js';
import { waysToShow, winsText } from './wins.js';

export interface Compared {
  context: SetupContext;
  /** Undefined while they are being worked out. */
  odds: DealOdds | undefined;
}

type Pair<Item> = readonly [Item, Item];

const both = <Item, Result>([a, b]: Pair<Item>, make: (item: Item, side: number) => Result): Pair<Result> => [
  make(a, 0),
  make(b, 1),
];

/** What the two have in common, and a label for each that names only the difference. */
const tellApart = (pair: Pair<Compared>): { subtitle: string; labels: Pair<string> } => {
  const [ours, theirs] = both(pair, ({ context }) => aspectsOf(context));
  const differs = (_: unknown, index: number): boolean => ours[index].words !== theirs[index].words;
  return {
    subtitle: joinAspects(ours.filter((aspect, index) => !differs(aspect, index))),
    labels: both([ours, theirs], (aspects, side) => {
      const label = joinAspects(aspects.filter(differs).map(({ words }) => ({ words })));
      return label || pair[side].context.formats.number(side + 1);
    }),
  };
};

const mergeRows = (ours: Row | undefined, theirs: Row | undefined): Row => ({
  ...((ours ?? theirs) as Row),
  bar: ours?.bar,
  versusBar: theirs?.bar,
  figures: [ours, theirs].map((row) => row?.figures[0] ?? '–'),
});

const merge = ([ours, theirs]: Pair<FigureText>, subtitle: string, labels: Pair<string>): FigureText => {
  const methods = both([ours, theirs], ({ method = '' }, side) => `${labels[side]} – ${method}`);
  return {
    title: [...new Set([ours.title, theirs.title])].join(' · '),
    subtitle,
    heads: [ours.heads[0], ...labels],
    rows: times(Math.max(ours.rows.length, theirs.rows.length), (row) => mergeRows(ours.rows[row], theirs.rows[row])),
    sides: both([ours, theirs], ({ facts = [] }, side) => ({ label: labels[side], facts })),
    method: ours.method === theirs.method ? ours.method : methods.join(' '),
  };
};

/** The rows are by a hand's ways if both set-ups' are, and otherwise by seat. */
export const comparedWins = (pair: Pair<Compared>): FigureText => {
  const [ours, theirs] = both(pair, ({ context }) => waysToShow(context.setup));
  const ways = ours.length && theirs.length ? ascending([...new Set([...ours, ...theirs])]) : [];
  const { subtitle, labels } = tellApart(pair);
  const stakes = both(pair, ({ context }) => context.messages.charts[stakeOf(context.setup)]);
  const figure = merge(
    both(pair, ({ context, odds }) => winsText(context, odds, ways)),
    subtitle,
    stakes[0] === stakes[1] ? labels : both(labels, (label, side) => `${label} (${stakes[side]})`),
  );
  // How many deals are balanced is about neither set-up's chances.
  const isAboutSide = ({ label }: Fact): boolean => label !== pair[0].context.messages.charts.balanced;
  return { ...figure, sides: figure.sides?.map((side) => ({ ...side, facts: side.facts.filter(isAboutSide) })) };
};

/** Neither is shown until both are known, as the axis must span them both. */
export const comparedLengths = (pair: Pair<Compared>): FigureText & LengthsHistogram => {
  const known = pair.flatMap(({ odds }) => (odds ? { weight: 0.5, lengths: odds.lengths } : []));
  const span = known.length === pair.length ? mixLengths(known) : undefined;
  const [ours, theirs] = both(pair, ({ context, odds }) => lengthText(context, span && odds, span));
  const { subtitle, labels } = tellApart(pair);
  const columns = ours.columns.map((column, index) => ({ ...column, versus: theirs.columns[index].share }));
  return { ...merge([ours, theirs], subtitle, labels), facts: [], columns };
};
