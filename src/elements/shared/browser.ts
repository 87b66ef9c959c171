import type { Theme } from '../../config/choices.js';

/** Undefined on a server, and in a stand-in for a browser such as jsdom. */
const css = globalThis.CSS as Partial<typeof CSS> | undefined;

const hasLightDark = css?.supports?.('color: light-dark(red, red)') !== false;

/** Whether the browser lacks what the styles cannot do without. */
export const isTooOld = (): boolean =>
  !!css?.supports &&
  !(
    css.supports('container-type: size') &&
    css.supports('color: color-mix(in srgb, red, red)') &&
    'adoptedStyleSheets' in document
  );

/** Without `light-dark()`, the style sheet cannot see the page's colour scheme, so it is looked up here. */
export const resolveTheme = (host: Element, theme: Theme): Theme => {
  if (theme !== 'auto' || hasLightDark) return theme;
  const schemes = getComputedStyle(host).colorScheme;
  const isDark =
    schemes.includes('dark') && (!schemes.includes('light') || matchMedia('(prefers-color-scheme: dark)').matches);
  return isDark ? 'dark' : 'light';
};
