// What every odds figure says: its title, what it is about, its numbers, and how they were got.
import { chanceDealOf, exactDealMethodFor, type DealOdds } from '../../engine/odds/deal-odds.js';
import { standardError } from '../../engine/odds/sampled.js';
import { canShareWin, type Chance } from '../../engine/odds/stakes.js';
import { hasPicks } from '../../engine/picks.js';
import { optionsInPlay } from '../../engine/setup-edits.js';
import { hasEvenChips } from '../../engine/setup.js';
import type { SetupContext } from '../names.js';
import { nameGame } from '../rules.js';
import { VARIANT_TEXT } from '../variants.js';
import { marginOf } from './chance.js';

export interface Row {
  label: string;
  figures: readonly string[];
  /** The seat that it is about, if any. */
  seat?: number;
  /** What a bar for it shows. Undefined while that is being worked out. */
  bar?: Chance;
}

export interface NumberTable {
  /** The head of the labels, and then of each column of figures. */
  heads: readonly string[];
  rows: readonly Row[];
}

export interface Column {
  /** Blank where labels would crowd. */
  label: string;
  share: number;
  /** What theory says that the share should be. */
  theory?: number;
}

/** Shares to draw as columns, and the same as a table. */
export interface Histogram extends NumberTable {
  columns: readonly Column[];
}

/** A single figure, such as a mean. */
export interface Fact {
  label: string;
  figure: string;
}

export interface Heading {
  title: string;
  /** The game that the figure is about. */
  subtitle: string;
}

export interface FigureText extends Heading, NumberTable {
  facts?: readonly Fact[];
  method?: string;
}

export const subtitleOf = (context: SetupContext, details: readonly string[] = []): string =>
  [nameGame(context), ...details].join(' · ');

export const describePieces = ({ setup, messages, formats }: SetupContext): string => {
  const pieces = messages[VARIANT_TEXT[setup.variant].pieces];
  return hasEvenChips(setup)
    ? messages.charts.each(pieces(setup.chips[0]))
    : formats.list(setup.chips.map((chips) => pieces(chips)));
};

/** The game, its seats, their pieces, and the deal if the hands are not known beforehand. */
export const describeSetup = (context: SetupContext): string => {
  const { setup, messages } = context;
  const isDealt = chanceDealOf(setup) ?? (optionsInPlay(setup).deal && !setup.hands && setup.deal === 'draft');
  return subtitleOf(context, [
    messages.charts.players(setup.players.length),
    describePieces(context),
    ...(isDealt ? [`${messages.settings.deal}: ${messages.deals[setup.deal]}`] : []),
  ]);
};

/** What a game's figures take for granted, a sentence each. */
export const assumptionsOf = ({ setup, messages: { charts } }: SetupContext, aboutWins = true): string[] =>
  [
    aboutWins && canShareWin(setup) && charts.splitWins,
    setup.rules.includes('claim') && charts.assumesClaims,
    hasPicks(setup) && charts.assumesPicks,
  ].filter((sentence) => sentence !== false);

/** How the odds were got, and what they assume. Its wording is known before they are. */
export const describeMethod = (context: SetupContext, odds: DealOdds | undefined, aboutWins = true): string => {
  const { setup, messages, formats } = context;
  const { charts } = messages;
  const games = odds ? formats.number(odds.games) : '…';
  const margin = odds?.games ? formats.percent(marginOf(standardError(0.5, odds.games)), 1) : '…';
  const method = exactDealMethodFor(setup)
    ? [messages.exact, charts.rounded]
    : [charts.sampled(games), charts.giveOrTake(margin)];
  return [...method, ...assumptionsOf(context, aboutWins)].join(' ');
};
