import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';

const mayNotImport = (folder, ...layers) => ({
  files: [`src/${folder}/**/*.ts`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          { group: layers, message: 'Imports run one way: element, view, then i18n and storage, then engine.' },
        ],
      },
    ],
  },
});

export default ts.config(
  { ignores: ['**/dist/'] },
  js.configs.recommended,
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: { ...globals.browser, ...globals.node, ...globals.mocha } } },
  { files: ['**/*.{ts,tsx}'], extends: [ts.configs.recommended] },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.recommendedTypeCheckedOnly, lit.configs['flat/recommended'], wc.configs['flat/recommended']],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // The compiler checks this, and lets a parameter that only a type needs start with an underscore.
      '@typescript-eslint/no-unused-vars': 'off',
      // Messages, formats and variants are plain functions in an object; none of them uses `this`.
      '@typescript-eslint/unbound-method': 'off',
    },
  },
  mayNotImport('engine', 'lit', '**/i18n/*', '**/storage/*', '**/view/*', '**/element/*'),
  ...['i18n', 'locales', 'storage'].map((folder) => mayNotImport(folder, 'lit', '**/view/*', '**/element/*')),
  mayNotImport('view', '**/element/*'),
);
