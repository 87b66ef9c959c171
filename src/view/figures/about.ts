import { html, type TemplateResult } from 'lit';
import { exactDealMethodFor, chanceDealOf, type DealOdds } from '../../engine/odds/deal-odds.js';
import { standardError } from '../../engine/odds/sampled.js';
import { optionsInPlay } from '../../engine/setup-edits.js';
import { hasEvenChips } from '../../engine/setup.js';
import type { Setup } from '../../engine/types.js';
import type { Language } from '../../text/language.js';
import type { Who } from '../../text/messages/messages.js';
import { assumptionsOf } from '../../text/odds/assumptions.js';
import { marginOf } from '../../text/odds/chance.js';
import { nameGame } from '../../text/moves.js';
import { paragraph } from '../shared/text.js';
import { LOOKS } from '../lane/variants/index.js';

/** The game that a figure is about. */
export interface Subject extends Language {
  setup: Setup;
  seats: readonly Who[];
}

/** Its seats, their pieces, and the deal if that is left to chance. */
export const describeTable = ({ setup, messages, formats }: Subject, withDeal: boolean): string[] => {
  const pieces = messages[LOOKS[setup.variant].pieces];
  const isDealt = chanceDealOf(setup) ?? (optionsInPlay(setup).deal && !setup.hands && setup.deal === 'draft');
  return [
    messages.charts.players(setup.players.length),
    hasEvenChips(setup)
      ? messages.charts.each(pieces(setup.chips[0]))
      : formats.list(setup.chips.map((chips) => pieces(chips))),
    withDeal && isDealt ? `${messages.settings.deal}: ${messages.deals[setup.deal]}` : '',
  ];
};

export const headingView = (subject: Subject, title: string, details: readonly string[] = []): TemplateResult =>
  html`<figcaption part="title">
    ${paragraph(title, 'strong')}
    ${paragraph([nameGame(subject, subject.setup), ...details].filter(Boolean).join(' · '), 'muted')}
  </figcaption>`;

/** How the figures were got, and what they assume. Its wording is known before they are. */
export const methodView = (subject: Subject, figures: DealOdds | undefined, aboutWins = true): TemplateResult => {
  const { setup, messages, formats } = subject;
  const { charts } = messages;
  const games = figures ? formats.number(figures.games) : '…';
  const margin = figures?.games ? formats.percent(marginOf(standardError(0.5, figures.games)), 1) : '…';
  const method = exactDealMethodFor(setup)
    ? [messages.exact, charts.rounded]
    : [charts.sampled(games), charts.giveOrTake(margin)];
  return paragraph([...method, ...assumptionsOf(subject, setup, aboutWins)].join(' '), 'method muted');
};
