import { english } from './en.js';
import { createFormat, type Format } from './format.js';
import type { Messages } from './messages.js';
import { registry, type MessageSource } from './registry.js';

export interface Language {
  messages: Messages;
  formats: Format;
  rightToLeft: boolean;
}

const canonical = (tag: string): string => {
  try {
    return Intl.getCanonicalLocales(tag.trim().replace('_', '-'))[0];
  } catch {
    return 'en';
  }
};

/** The sources for `de` and then `de-AT`, say. */
const sourcesFor = (tag: string): MessageSource[] =>
  registry()
    .sources.filter(([code]) => `${tag.toLowerCase()}-`.startsWith(`${code}-`))
    .sort(([a], [b]) => a.length - b.length)
    .map(([, source]) => source);

const createLanguage = (requested: string): Language => {
  const wanted = canonical(requested);
  const tag = /^en\b/.test(wanted) || sourcesFor(wanted).length ? wanted : 'en';
  const format = createFormat(tag);
  const messages = english(format) as Messages & Record<string, unknown>;
  for (const source of sourcesFor(tag)) {
    for (const [key, value] of Object.entries(typeof source === 'function' ? source(format) : source)) {
      const isGroup = typeof value === 'object' && !Array.isArray(value);
      messages[key] = isGroup ? { ...(messages[key] as object), ...value } : (value ?? messages[key]);
    }
  }
  return { messages, formats: format, rightToLeft: /^(ar|fa|he|ps|ur|yi)\b/.test(tag) };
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
