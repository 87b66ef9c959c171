import { firstMatchOf } from '../../config/first-match.js';
import type { Config } from '../../config/table-config.js';
import type { Language } from '../../text/language.js';
import { setupContext } from '../../text/names.js';
import { glossary, howToPlay, nameGame } from '../../text/rules.js';
import { list, paragraph, title, type Block } from './blocks.js';

/** A table: how to play its set-up with real dice. */
export const plainRules = (language: Language, { gameConfig, cast }: Config): Block[] => {
  const context = setupContext(language, gameConfig.setup, cast);
  const { messages, seats } = context;
  const [{ start: game }] = firstMatchOf(gameConfig).rounds;
  // An own pot is explained by pointing at the screen.
  const terms = glossary({ ...context, game }).filter((term) => term !== messages.terms.ownPot);
  return [
    title(`${messages.title} · ${nameGame(context)} · ${messages.charts.players(seats.length)}`),
    ...howToPlay(context).flatMap(paragraph),
    ...list(terms.map(([term, meaning]) => messages.labelled(term, meaning))),
  ];
};
