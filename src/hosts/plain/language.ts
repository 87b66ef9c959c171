import { languageFor, type Language } from '../../text/language.js';
import '../../text/all-languages.js';

/** Any language that is shipped, with the same digits on every machine. */
export const plainLanguage = (tag: string | undefined): Language => {
  const language = languageFor(tag || 'en');
  const known = language.formats.tag;
  // Arabic with no country of its own has ١٢٣ in older versions of ICU, and 123 in newer ones and in today's browsers.
  const isUnsettled = !known.includes('-nu-') && new Intl.NumberFormat(known).resolvedOptions().locale === 'ar';
  return isUnsettled ? languageFor(new Intl.Locale(known, { numberingSystem: 'latn' }).toString()) : language;
};
