// Keeps an author's choices valid together. One that is hidden, or does not fit the others, is remembered but not written.
import type { Show } from '../../config/choices.js';
import { canCompare, readOddsConfig } from '../../config/odds-config.js';
import { readConfig } from '../../config/table-config.js';
import type { Notice, Texts } from '../../config/texts.js';
import { COMPARABLE } from '../../config/versus.js';
import { stringify } from '../../engine/lists.js';
import { optionsInPlay } from '../../engine/setup-edits.js';
import type { Setup } from '../../engine/types.js';
import { compare, readComparison, type Comparable, type Comparison } from './comparison.js';
import { writeName } from './setup-texts.js';

export type TagName = 'help-your-neighbor' | 'help-your-neighbor-odds';

export interface Draft {
  /** What is written. Text that is none of the element's attributes, such as a heading, passes through. */
  attributes: Texts;
  /** The choices that the attributes do not hold. */
  aside: Texts;
}

export interface Fitted extends Draft {
  setup: Setup;
  /** A chart's second set-up, if it can compare. It is like the first until something differs. */
  second?: Setup;
  /** The choices that are set aside because they do not fit, which the author should be told. */
  unfit: string[];
}

const isChart = (tag: TagName): boolean => tag === 'help-your-neighbor-odds';

/** The choice behind one of the controls of "Compare with". */
export const versusChoice = (name: Comparable): string => `versus-${name}`;

const VERSUS_CHOICES = COMPARABLE.map(versusChoice);

export const comparisonIn = (choices: Texts): Comparison =>
  Object.fromEntries(COMPARABLE.map((name) => [name, choices[versusChoice(name)]]));

const without = (texts: Texts, names: readonly string[]): Texts =>
  Object.fromEntries(Object.entries(texts).filter(([name, text]) => text && !names.includes(name)));

/** A game code would hide the set-up that the other choices give. */
const read = (tag: TagName, texts: Texts): { setup: Setup; show?: Show; problems: Notice[] } => {
  if (isChart(tag)) {
    const { result, problems } = readOddsConfig(without(texts, []));
    return { ...result, problems };
  }
  const { gameConfig, problems } = readConfig(without(texts, ['game']));
  return { setup: gameConfig.setup, problems };
};

/** What each control shows. `versus` is among them only if it cannot be read into controls. */
export const choicesOf = (tag: TagName, { attributes, aside }: Draft): Texts => {
  const comparison = isChart(tag) && attributes.versus ? Object.entries(readComparison(without(attributes, []))) : [];
  const controls = Object.fromEntries(comparison.map(([name, text]) => [versusChoice(name as Comparable), text]));
  return without({ ...without(attributes, comparison.length ? ['versus'] : []), ...controls, ...aside }, []);
};

/** Choices that mean nothing beside the others, so that they have no control. */
const hiddenOf = (tag: TagName, choices: Texts): string[] => {
  const { setup, show } = read(tag, without(choices, ['ante', 'deal', 'scoring', 'editable', 'expected', 'versus']));
  const options = optionsInPlay(setup);
  const inPlay = { ...options, editable: show === 'hands' && options.deal, expected: show === 'trials' };
  return Object.entries(inPlay).flatMap(([name, isInPlay]) => (isInPlay ? [] : name));
};

const withoutRefused = (tag: TagName, texts: Texts): Texts => {
  const refused = read(tag, texts).problems.flatMap(({ attribute, isHint }) => (isHint ? [] : attribute));
  return refused.length ? withoutRefused(tag, without(texts, refused)) : texts;
};

/** A table asks whether "Mary Ann Lee" lacks commas, and asks its readers too, unless the name is in a list. */
const withoutHint = (tag: TagName, texts: Texts): Texts => {
  const { setup, problems } = read(tag, texts);
  const isDoubted = problems.some(({ attribute }) => attribute === 'players');
  return isDoubted ? { ...texts, players: stringify(setup.players.slice(0, 1)) } : texts;
};

/** Parts choices into those that the element takes, and those that are set aside. */
export const fit = (tag: TagName, choices: Texts): Fitted => {
  const wanted = without(choices, [...hiddenOf(tag, choices), 'versus', ...VERSUS_CHOICES]);
  const taken = withoutHint(tag, withoutRefused(tag, wanted));
  const { setup, show } = read(tag, taken);
  const compared = show && canCompare(show) ? compare(taken, comparisonIn(choices)) : undefined;
  const attributes = without({ ...taken, versus: compared?.versus }, []);
  const held = choicesOf(tag, { attributes, aside: {} });
  const differing = Object.keys({ ...held, ...choices }).filter((name) => (choices[name] || '') !== (held[name] ?? ''));
  return {
    attributes,
    aside: Object.fromEntries(differing.map((name) => [name, choices[name] ?? ''])),
    setup,
    second: compared?.setup,
    unfit: [
      ...Object.keys(wanted).filter((name) => !(name in taken)),
      ...(compared ? [...compared.unfit.map(versusChoice), ...(choices.versus ? ['versus'] : [])] : []),
    ],
  };
};

/** Who starts, once the players have changed: the same name if it is still there, or else the new name in that seat. */
const followFirst = (before: Setup, { players }: Setup): Texts => {
  if (typeof before.first !== 'number' || players.includes(before.players[before.first])) return {};
  const name = players.at(before.first);
  return name && !before.players.includes(name) ? { first: writeName(name) } : {};
};

/** The draft after an author's changes, in which a blank takes its choice away. */
export const edit = (tag: TagName, draft: Draft, changes: Texts): Fitted => {
  const isCompared = VERSUS_CHOICES.some((name) => name in changes);
  const choices = { ...without(choicesOf(tag, draft), isCompared ? ['versus'] : []), ...changes };
  const fitted = fit(tag, choices);
  const before = read(tag, draft.attributes);
  const hadFirst = draft.attributes.first && !before.problems.some(({ attribute }) => attribute === 'first');
  if (!hadFirst || 'first' in changes || fitted.unfit.includes('players')) return fitted;
  return fit(tag, { ...choices, ...followFirst(before.setup, fitted.setup) });
};
