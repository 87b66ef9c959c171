import { GameError, mustBe } from '../../engine/errors.js';
import { HOUSE_RULES } from '../../engine/house-rules.js';
import { DEALS, SCORINGS } from '../../engine/types.js';
import type { ConfigErrorDetail } from '../../view/notices.js';
import type { Texts } from './page-values.js';
import { PRESET_NAMES } from './presets.js';
import { readToRootCause } from './root-causes.js';
import { didYouMean, nearest } from './spelling.js';
import { NUMBER_WORDS, isCutShort, tidy, toChoice } from './text.js';

const suggestionFor = (value: unknown, choices: readonly string[]): string =>
  didYouMean(typeof value === 'string' ? nearest(value, choices) : undefined);

/** The words that each of the engine's options takes, where they are not only numbers. */
const VOCABULARY: Partial<Record<string, readonly string[]>> = {
  variant: PRESET_NAMES,
  deal: DEALS,
  rules: HOUSE_RULES,
  scoring: SCORINGS,
};

/** A refusal of an attribute that is the element's own, and no option of the engine's. */
export class AttributeError extends Error {
  constructor(
    readonly attribute: string,
    allowed: string,
    value: unknown,
    choices: readonly string[] = [],
  ) {
    super(mustBe(attribute, allowed, value) + suggestionFor(value, choices));
  }
}

const MAX_LENGTH = 10_000;

export const readChoice = <Choice extends string>(
  attribute: string,
  text: string,
  choices: readonly Choice[],
): Choice => {
  const choice = choices.find((candidate) => candidate === toChoice(text, choices));
  if (!choice) throw new AttributeError(attribute, `one of ${choices.join(', ')}`, text, choices);
  return choice;
};

const YES = ['true', 'on', 'yes', '1'];
const NO = ['false', 'off', 'no', '0'];

/** On when present, as HTML has it, unless it says otherwise. */
export const readFlag = (attribute: string, texts: Texts): boolean =>
  attribute in texts && !NO.includes(readChoice(attribute, texts[attribute] ?? attribute, [...YES, ...NO, attribute]));

/** An empty value becomes undefined, but keeps its key. */
const tidyAll = (given: Texts): Texts => {
  const texts: Texts = {};
  for (const [attribute, text = ''] of Object.entries(given)) {
    if (text.length > MAX_LENGTH) throw new AttributeError(attribute, `${MAX_LENGTH} characters at most`, text.length);
    if (isCutShort(text)) throw new AttributeError(attribute, 'in straight quotes', text);
    texts[attribute] = tidy(text) || undefined;
  }
  return texts;
};

interface Refusal {
  /** The attribute that it is about. */
  subject: string;
  message: string;
}

/** Any other error is a bug of ours, and is not passed off as the author's. */
const toRefusal = (error: unknown): Refusal => {
  if (error instanceof AttributeError) return { subject: error.attribute, message: error.message };
  if (!(error instanceof GameError)) throw error;
  const subject = error.code === 'bad-code' ? 'game' : error.code.replace('bad-', '');
  return { subject, message: error.message + suggestionFor(error.value, VOCABULARY[subject] ?? NUMBER_WORDS) };
};

/** Reads attributes that are meant to fit together, and throws if they do not. */
type Parser<Result> = (texts: Texts) => Result;

export interface Reading<Result> {
  result: Result;
  problems: ConfigErrorDetail[];
}

/**
 * Keeps as many attributes as fit, and lists the rest as problems. Each one kept gives those before it another try:
 * three numbers in `chips` fit once `hands` has set three seats.
 */
const readOneByOne = <Result>(given: Texts, parse: Parser<Result>, kept: Texts = {}): Reading<Result> => {
  const problems: ConfigErrorDetail[] = [];
  for (const [attribute, value = ''] of Object.entries(given)) {
    if (attribute in kept) continue;
    const candidate = { ...kept, [attribute]: value };
    try {
      parse(tidyAll(candidate));
    } catch (error) {
      const { subject, message } = toRefusal(error);
      const clash = subject === attribute ? '' : `${attribute} must fit the other attributes, but then `;
      problems.push({ attribute, value, message: clash + message });
      continue;
    }
    return readOneByOne(given, parse, candidate);
  }
  return { result: parse(tidyAll(kept)), problems };
};

/** Reads the named attributes, and never refuses them all. Where two disagree, the earlier name stands. */
export const readLeniently = <Result>(
  names: readonly string[],
  texts: Texts,
  parse: Parser<Result>,
): Reading<Result> => {
  const given = Object.fromEntries(
    names.filter((name) => texts[name] !== undefined).map((name) => [name, texts[name]]),
  );
  try {
    return { result: parse(tidyAll(given)), problems: [] };
  } catch (error) {
    toRefusal(error);
    return readToRootCause(given, (tried) => readOneByOne(tried, parse));
  }
};
