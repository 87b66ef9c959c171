// Checks the built styles and scripts against MDN's browser-compat data, for the oldest browsers supported.
import { readFileSync, readdirSync } from 'node:fs';
import { Linter } from 'eslint';
import compat from 'eslint-plugin-compat';
import stylelint from 'stylelint';
import styleText from '../../dist/lib/view/styles.css.js';
import { FLOOR } from '../../scripts/floor.js';

const browsers = Object.entries(FLOOR).map(([browser, version]) => `${browser} ${version}`);

/** The table is whole without these. */
const OPTIONAL_STYLES = [
  '-webkit-tap-highlight-color',
  'forced-color-adjust',
  'text-wrap',
  'text-wrap.balance',
  'word-break.auto-phrase',
].map((property) => `properties.${property}`);

const OPTIONAL_SCRIPTS = ['navigator.wakeLock'];

export async function styleFaults(code) {
  const options = {
    browserslist: browsers,
    allow: { features: OPTIONAL_STYLES, prefix: true, partialImplementation: true },
  };
  const config = { plugins: ['stylelint-browser-compat'], rules: { 'plugin/browser-compat': [true, options] } };
  const { results } = await stylelint.lint({ code, config });
  return [...new Set(results[0].warnings.map(({ text }) => text))];
}

export function scriptFaults(code) {
  const config = {
    plugins: { compat },
    languageOptions: { ecmaVersion: 2022 },
    settings: { browsers, lintAllEsApis: true, polyfills: OPTIONAL_SCRIPTS },
    rules: { 'compat/compat': 'error' },
  };
  return new Linter().verify(code, config).map(({ message }) => message);
}

export async function builtFaults() {
  const scripts = [
    'help-your-neighbor.js',
    'help-your-neighbor.classic.js',
    ...readdirSync('dist/locales').map((file) => `locales/${file}`),
  ];
  return [
    ...(await styleFaults(styleText)),
    ...scripts.flatMap((file) => scriptFaults(readFileSync(`dist/${file}`, 'utf8'))),
  ];
}
