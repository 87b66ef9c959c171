import { readdirSync } from 'node:fs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import typescript from '@rollup/plugin-typescript';
import { minifyScript, minifyTemplates } from './scripts/build/minify.js';
import { styles } from './scripts/build/styles.js';

const locales = readdirSync('src/locales').map((file) => file.replace('.ts', ''));

const NOTICE = '/*! Includes Lit, Copyright 2017 Google LLC, BSD-3-Clause */';

// Lit's browser build touches these two as it loads. Module-local stand-ins let a server import the drop-in.
const SERVER_STAND_INS = 'const { HTMLElement = class {}, document = { createTreeWalker() {} } } = globalThis;';

/** The package's entries, a module for each source file, with Lit left to the user's bundler. */
const library = {
  input: ['index', 'element/index', 'engine/index', ...locales.map((code) => `locales/${code}`)].map(
    (entry) => `src/${entry}.ts`,
  ),
  external: /^(lit|@lit)\b/,
  output: { dir: 'dist/lib', preserveModules: true, preserveModulesRoot: 'src' },
  plugins: [styles(), typescript({ outDir: 'dist/lib', declaration: true, noEmitOnError: true })],
};

const dropIn = {
  input: 'src/index.ts',
  output: { file: 'dist/help-your-neighbor.js', sourcemap: true, intro: SERVER_STAND_INS },
  plugins: [
    nodeResolve(),
    styles(),
    typescript({ outDir: 'dist', sourceMap: true }),
    minifyTemplates(),
    minifyScript(NOTICE),
  ],
};

/** Each language stands alone, so that it can load before or after the drop-in. */
const language = (code) => ({
  input: `dist/lib/locales/${code}.js`,
  output: { file: `dist/locales/${code}.js` },
  plugins: [minifyScript()],
});

export default [library, dropIn, ...locales.map(language)];
