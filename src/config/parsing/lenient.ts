// Reads as many attributes as fit together, and lists the rest as problems.
import type { ConfigErrorDetail, Texts } from '../texts.js';
import { AttributeError, isRefused, toRefusal } from './refusals.js';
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

/**
 * Each attribute that is kept gives those before it another try: three numbers in `chips` fit once `hands` has set
 * three seats.
 */
const sift = (given: Texts, parse: Parser<unknown>, kept: Texts = {}): { kept: Texts; problems: Problem[] } => {
  const problems: Problem[] = [];
  for (const [attribute, value = ''] of Object.entries(given)) {
    if (attribute in kept) continue;
    const candidate = { ...kept, [attribute]: value };
    try {
      parse(tidyAll(candidate));
    } catch (error) {
      if (!isRefused(error)) throw error;
      const { subject, message, misspelling } = toRefusal(error);
      const clash = subject === attribute ? '' : `${attribute} must fit the other attributes, but then `;
      problems.push({ attribute, value, message: clash + message, misspelling });
      continue;
    }
    return sift(given, parse, candidate);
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
  const causes = rootCausesOf(given, (tried) => sift(tried, parse).problems);
  const unblamed = names.filter((name) => !causes.some(({ attribute }) => attribute === name));
  return {
    result: parse(tidyAll(sift(pick(given, unblamed), parse).kept)),
    problems: causes.map(({ attribute, value, message }) => ({ attribute, value, message })),
  };
};
