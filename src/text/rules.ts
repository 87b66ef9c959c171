import { rulesOf } from '../engine/house-rules.js';
import { stakeOf } from '../engine/odds/stakes.js';
import { optionsInPlay } from '../engine/setup-edits.js';
import { hasEvenChips } from '../engine/setup.js';
import { VARIANTS } from '../engine/variants/index.js';
import { titleOf } from './messages/labels.js';
import { nameOf, type GameContext, type SetupContext } from './names.js';
import { VARIANT_TEXT } from './variants.js';

/** The game and its house rules, as a title. */
export const nameGame = ({ messages, setup: { variant, rules } }: SetupContext): string =>
  [messages.games[variant], ...rules.map((rule) => messages.houseRules[rule])].map(titleOf).join(' · ');

export const describeDraft = ({ setup, messages }: SetupContext): string => {
  if (!VARIANTS[setup.variant].adds) return messages.draftingFaces;
  return stakeOf(setup) === 'lose' ? messages.draftingFewest : messages.drafting;
};

const describeStart = (context: SetupContext): string => {
  const { setup, messages, formats } = context;
  const pieces = messages[VARIANT_TEXT[setup.variant].pieces];
  if (hasEvenChips(setup)) return messages.eachStartsWith(pieces(setup.chips[0]));
  return messages.startWith(
    formats.list(setup.chips.map((count, seat) => `${nameOf(context, seat)} ${pieces(count)}`)),
  );
};

/** How to play this very set-up, a paragraph an item. */
export const howToPlay = (context: SetupContext): string[] => {
  const { setup, messages } = context;
  const { variant, rules } = setup;
  const inPlay = optionsInPlay(setup);
  const [, how, usual] = messages.games[variant];
  const sentences = [
    describeStart(context),
    inPlay.deal && setup.deal === 'draft' && !setup.hands && describeDraft(context),
    how,
    !VARIANT_TEXT[variant].usualUnless?.some((rule) => rules.includes(rule)) && usual,
    ...rules.map((rule) => messages.houseRules[rule]).map(([, meaning]) => meaning),
    inPlay.ante && messages.anteRule(messages.counters(setup.ante)),
    rulesOf(variant).includes('no-ties') && !rules.includes('no-ties') && messages.sharedWin,
    setup.rounds > 1 && messages.set(setup.rounds, messages.scorings[setup.scoring]),
  ];
  return sentences.filter((sentence) => sentence !== false);
};

export const glossary = ({ game, messages }: GameContext): (readonly [name: string, meaning: string])[] =>
  VARIANT_TEXT[game.variant].terms(game).flatMap((term) => (term ? [messages.terms[term]] : []));
