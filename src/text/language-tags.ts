// Language tags. Plain English needs none of this, and so none of `Intl`.

const RIGHT_TO_LEFT_SCRIPTS = ['Adlm', 'Arab', 'Hebr', 'Mand', 'Nkoo', 'Rohg', 'Samr', 'Syrc', 'Thaa'];

/** Old codes become today's, such as `iw` to `he`. Nothing for a malformed tag. */
export const toLocale = (tag: string): Intl.Locale | undefined => {
  try {
    return new Intl.Locale(Intl.getCanonicalLocales(tag.trim().replaceAll('_', '-'))[0]);
  } catch {
    return undefined;
  }
};

/** Such as the `-x-kids` of `en-x-kids`. */
const extensionOf = (locale: Intl.Locale): string => locale.toString().slice(locale.baseName.length);

/** Whether messages for `source` serve a reader of `wanted`: `de` serves `de-AT`, and `zh-Hant` serves `zh-TW`. */
export const serves = (source: Intl.Locale, wanted: Intl.Locale): boolean =>
  source.language === wanted.language &&
  (!source.script || source.script === wanted.maximize().script) &&
  (!source.region || source.region === wanted.region) &&
  source.baseName.split('-').every((subtag) => subtag.length < 5 || wanted.baseName.includes(subtag)) &&
  `${extensionOf(wanted)}-`.startsWith(`${extensionOf(source)}-`);

/** More particular tags override less particular ones. */
export const particularity = (locale: Intl.Locale): number =>
  (locale.region ? 100 : 0) + (locale.script ? 50 : 0) + locale.toString().length;

export const isRightToLeft = (locale: Intl.Locale): boolean =>
  RIGHT_TO_LEFT_SCRIPTS.includes(locale.maximize().script ?? '');
