import { english } from './messages/en.js';
import { PLAIN_ENGLISH, createFormat, type Format } from './format.js';
import { mergePhrases, tryPhrase } from './messages/merge.js';
import type { Messages } from './messages/messages.js';
import { register, registry, type MessageSource } from './messages/registry.js';
import { isRightToLeft, particularity, serves, toLocale } from './language-tags.js';

export interface Language {
  messages: Messages;
  formats: Format;
  rightToLeft: boolean;
}

type Source = readonly [code: string, source: MessageSource];

/** The sources for `de` and then `de-AT`, say. */
const sourcesFor = (wanted: Intl.Locale): Source[] =>
  registry()
    .sources.flatMap((source) => {
      const locale = toLocale(source[0]);
      return locale && serves(locale, wanted) ? { source, rank: particularity(locale) } : [];
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ source }) => source);

const languageOf = (tag: string, sources: readonly Source[], rightToLeft: boolean): Language => {
  const formats = createFormat(tag);
  const messages = sources.reduce<unknown>((beneath, [code, source]) => {
    const phrases = typeof source === 'function' ? tryPhrase(code, 'source', () => source(formats)) : source;
    return mergePhrases(code, beneath, phrases);
  }, english(formats));
  return { messages: messages as Messages, formats, rightToLeft };
};

const createLanguage = (tag: string): Language => {
  const isUntouchedEnglish = PLAIN_ENGLISH.includes(tag) && !registry().sources.some(([code]) => code.startsWith('en'));
  if (isUntouchedEnglish) return languageOf(tag, [], false);
  const wanted = toLocale(tag);
  const sources = wanted ? sourcesFor(wanted) : [];
  if (!wanted || (wanted.language !== 'en' && !sources.length)) return createLanguage('en');
  return languageOf(wanted.toString(), sources, isRightToLeft(wanted));
};

// Intl formatters are slow to make, so tables share them.
const languages = new Map<string, Language>();

/** The language for a tag. English stands in for a tag, or a phrase, that has no messages. */
export const languageFor = (tag: string): Language => {
  // Adding messages changes the key.
  const key = `${tag} ${registry().sources.length}`;
  const language = languages.get(key) ?? createLanguage(tag);
  languages.set(key, language);
  return language;
};

/** Adds a language, or changes some phrases of one, for every table on the page. A bad phrase is warned of at once. */
export const addMessages = (code: string, source: MessageSource): void => {
  register(code, source, Infinity);
  languageFor(code);
};
