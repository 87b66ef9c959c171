import { rulesOf } from '../engine/house-rules.js';
import { stakeOf } from '../engine/odds/stakes.js';
import { optionsInPlay } from '../engine/setup-edits.js';
import { hasEvenChips } from '../engine/setup.js';
import type { Hands } from '../engine/types.js';
import { VARIANTS } from '../engine/variants/index.js';
import { titleOf } from './messages/labels.js';
import { labelOf, nameOf, type GameContext, type SetupContext } from './names.js';
import { VARIANT_TEXT } from './variants.js';

/** The game and its house rules, as a title. */
export const nameGame = ({ messages, setup: { variant, rules } }: SetupContext): string =>
  [messages.games[variant], ...rules.map((rule) => messages.houseRules[rule])].map(titleOf).join(' · ');

export const describeDraft = ({ setup, messages }: SetupContext): string => {
  if (!VARIANTS[setup.variant].adds) return messages.draftingFaces;
  return stakeOf(setup) === 'lose' ? messages.draftingFewest : messages.drafting;
};

/** One amount, or each seat's where they differ. */
const startingPieces = (context: SetupContext): string => {
  const { setup, messages, formats } = context;
  const pieces = messages[VARIANT_TEXT[setup.variant].pieces];
  if (hasEvenChips(setup)) return pieces(setup.chips[0]);
  return formats.list(setup.chips.map((count, seat) => `${nameOf(context, seat)} ${pieces(count)}`));
};

export const describeHands = (context: SetupContext, hands: Hands): string => {
  const describe = (hand: readonly number[], seat: number): string =>
    `${nameOf(context, seat)} ${hand.map((number) => labelOf(context, number)).join(' ')}`;
  return context.messages.dealt(hands.map(describe).join(' / '));
};

/** How to play this very set-up with real dice, a paragraph an item. `dealt` is one deal of it, if there has been one. */
export const howToPlay = (context: SetupContext, dealt?: Hands): string[] => {
  const { setup, messages } = context;
  const { variant, rules, first } = setup;
  const inPlay = optionsInPlay(setup);
  const hands = inPlay.deal ? (dealt ?? setup.hands) : setup.hands;
  const [, how, usual] = messages.games[variant];
  const sentences = [
    messages[hasEvenChips(setup) ? 'eachStartsWith' : 'startWith'](startingPieces(context)),
    setup.pot > 0 && messages.potStartsWith(messages.chips(setup.pot)),
    !(inPlay.deal && setup.hands) && VARIANT_TEXT[variant].sharing(context, setup),
    inPlay.deal && setup.deal === 'draft' && !setup.hands && describeDraft(context),
    !!hands && describeHands(context, hands),
    typeof first === 'string' && messages.labelled(messages.settings.first, messages.firsts[first]),
    how,
    !VARIANT_TEXT[variant].usualUnless?.some((rule) => rules.includes(rule)) && usual,
    ...rules.map((rule) => messages.houseRules[rule]).map(([, meaning]) => meaning),
    inPlay.ante && messages.anteRule(messages.counters(setup.ante)),
    inPlay.ante && messages.fullPot(startingPieces(context)),
    rulesOf(variant).includes('no-ties') && !rules.includes('no-ties') && messages.sharedWin,
    setup.rounds > 1 && messages.set(setup.rounds, messages.scorings[setup.scoring]),
  ];
  return sentences.filter((sentence) => sentence !== false);
};

export const glossary = ({ game, messages }: GameContext): (readonly [name: string, meaning: string])[] =>
  VARIANT_TEXT[game.variant].terms(game).flatMap((term) => (term ? [messages.terms[term]] : []));
