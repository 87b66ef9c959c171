import { serves, toLocale } from '../../text/language-tags.js';
import { registry } from '../../text/messages/registry.js';
// Every language comes along, as the device's may change where there is no signal.
import '../../text/all-languages.js';

/** The first of the device's languages that the table speaks. */
export const chooseLanguage = (wanted: readonly string[]): string => {
  const spoken = ['en', ...registry().sources.map(([code]) => code)].map((code) => new Intl.Locale(code));
  const isSpoken = (locale: Intl.Locale | undefined): boolean => !!locale && spoken.some((own) => serves(own, locale));
  return wanted.find((tag) => isSpoken(toLocale(tag))) ?? 'en';
};
