import { sum } from '../../engine/lists.js';
import type { DealOdds } from '../../engine/odds/deal-odds.js';
import { numberOdds } from '../../engine/odds/throws.js';
import type { SetupContext } from '../names.js';
import type { Trials } from './trials.js';

type Value = string | number;

/** A spreadsheet takes `=A1`, `007`, `Mar 3` or `TRUE` for something else, unless an apostrophe leads. */
const asText = (text: string): string => (/^\P{L}|\d|^(true|false)$/iu.test(text) ? `'${text}` : text);

const field = (value: Value): string =>
  typeof value === 'number' ? `${Number(value.toFixed(6))}` : value && `"${asText(value).replaceAll('"', '""')}"`;

/** The trials as one table, whose names and numbers are the same in every language. */
export const trialsAsCsv = (
  { setup, seats }: SetupContext,
  { seen, played }: Trials,
  theory: DealOdds | undefined,
): string => {
  const thrown = sum(seen);
  const games = played?.games ?? 0;
  const rows: Value[][] = [
    ['kind', 'item', 'count', 'share', 'theory'],
    ...numberOdds(setup.variant).map(({ number, chance }) => {
      const count = seen[number] ?? 0;
      return ['thrown', number, count, thrown ? count / thrown : '', chance];
    }),
    ...(played?.win ?? []).map((share, seat) => [
      'wins',
      seats[seat].name,
      share * games,
      share,
      theory?.win[seat] ?? '',
    ]),
    ...(played?.lengths ?? []).flatMap((count, rolls) =>
      count ? [['length', rolls, count, count / games, theory?.lengths.chances[rolls] ?? '']] : [],
    ),
  ];
  // The mark at the start tells a spreadsheet that this is UTF-8.
  return `\ufeff${rows.map((row) => row.map(field).join(',')).join('\r\n')}\r\n`;
};
