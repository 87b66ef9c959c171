// The words of the odds element's figures, for its view and for its plain version alike.
import type { OddsConfig } from '../../config/odds-config.js';
import type { DealOdds } from '../../engine/odds/deal-odds.js';
import type { Setup } from '../../engine/types.js';
import type { Language } from '../language.js';
import { figureContext, type SetupContext } from '../names.js';
import type { FigureText } from './figure.js';
import { lengthText, type LengthsHistogram } from './lengths.js';
import { comparedLengths, comparedWins, type Compared } from './versus.js';
import { winsText } from './wins.js';

/** The odds of the set-up and of its `versus`. Each is undefined while it is being worked out. */
export type OddsSoFar = readonly (DealOdds | undefined)[];

export const oddsContext = (language: Language, config: OddsConfig): SetupContext => {
  const context = figureContext(language, config.setup, config);
  const numbered = config.hands?.map((_, index) => ({
    name: language.messages.charts.hand(language.formats.number(index + 1)),
    you: false,
  }));
  return config.isNumbered && numbered ? { ...context, seats: numbered } : context;
};

const pairOf = (language: Language, config: OddsConfig, versus: Setup, odds: OddsSoFar): [Compared, Compared] => [
  { context: oddsContext(language, config), odds: odds[0] },
  { context: figureContext(language, versus, config), odds: odds[1] },
];

export const winsFigureText = (language: Language, config: OddsConfig, odds: OddsSoFar): FigureText =>
  config.versus
    ? comparedWins(pairOf(language, config, config.versus, odds))
    : winsText(oddsContext(language, config), odds[0]);

export const lengthFigureText = (
  language: Language,
  config: OddsConfig,
  odds: OddsSoFar,
): FigureText & LengthsHistogram =>
  config.versus
    ? comparedLengths(pairOf(language, config, config.versus, odds))
    : lengthText(oddsContext(language, config), odds[0]);
