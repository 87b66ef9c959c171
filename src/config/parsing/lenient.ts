// Reads as many attributes as fit together, and lists the rest as problems.
import { toJson } from '../../engine/errors.js';
import type { ConfigErrorDetail, Texts } from '../texts.js';
import { AttributeError, isRefused, toRefusal, type Refusal } from './refusals.js';
import { rootCausesOf, type Problem } from './root-causes.js';
import { isCutShort, tidy } from './text.js';

const MAX_LENGTH = 10_000;

/** Reads attributes that are meant to fit together, and throws if they do not. */
type Parser<Result> = (texts: Texts) => Result;

export interface Reading<Result> {
  result: Result;
  problems: ConfigErrorDetail[];
}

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

/** Why some attributes do not fit together, if they do not. */
type Judge = (texts: Texts) => Refusal | undefined;

/** It remembers its answers, as the search for a slip asks about the same attributes many times. */
const judgeBy = (parse: Parser<unknown>): Judge => {
  const answers = new Map<string, Refusal | undefined>();
  const judge: Judge = (texts) => {
    try {
      parse(tidyAll(texts));
      return undefined;
    } catch (error) {
      if (!isRefused(error)) throw error;
      return toRefusal(error);
    }
  };
  return (texts) => {
    const key = toJson(texts);
    if (!answers.has(key)) answers.set(key, judge(texts));
    return answers.get(key);
  };
};

/**
 * Each attribute that is kept gives those before it another try: three numbers in `chips` fit once `hands` has set
 * three seats.
 */
const sift = (given: Texts, judge: Judge, kept: Texts = {}): { kept: Texts; problems: Problem[] } => {
  const problems: Problem[] = [];
  for (const [attribute, value = ''] of Object.entries(given)) {
    if (attribute in kept) continue;
    const candidate = { ...kept, [attribute]: value };
    const refusal = judge(candidate);
    if (!refusal) return sift(given, judge, candidate);
    const clash = refusal.subject === attribute ? '' : `${attribute} must fit the other attributes, but then `;
    problems.push({ attribute, value, message: clash + refusal.message, misspelling: refusal.misspelling });
  }
  return { kept, problems };
};

const pick = (texts: Texts, names: readonly string[]): Texts =>
  Object.fromEntries(names.filter((name) => texts[name] !== undefined).map((name) => [name, texts[name]]));

/** Reads the named attributes, and never refuses them all. Where two disagree, the earlier name stands. */
export const readLeniently = <Result>(
  names: readonly string[],
  texts: Texts,
  parse: Parser<Result>,
): Reading<Result> => {
  const given = pick(texts, names);
  try {
    return { result: parse(tidyAll(given)), problems: [] };
  } catch (error) {
    if (!isRefused(error)) throw error;
  }
  const judge = judgeBy(parse);
  const causes = rootCausesOf(given, (tried) => sift(tried, judge).problems);
  const unblamed = names.filter((name) => !causes.some(({ attribute }) => attribute === name));
  return {
    result: parse(tidyAll(sift(pick(given, unblamed), judge).kept)),
    problems: causes.map(({ attribute, value, message }) => ({ attribute, value, message })),
  };
};
