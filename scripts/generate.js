// Writes the files that are derived from the element's JSDoc. With --check, fails if one is stale instead.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { format, resolveConfig } from 'prettier';
import { referencePage } from './reference-page.js';

const SOURCES = ['src/elements/table/help-your-neighbor.ts', 'src/elements/odds/help-your-neighbor-odds.ts'];
const ENTRY = 'dist/lib/index.js';

function analyze(path) {
  const source = ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.ES2022, true);
  const element = create({ modules: [source] }).modules[0].declarations.find(({ tagName }) => tagName);
  const members = element.members.filter(({ privacy, name }) => !privacy && !name.startsWith('#'));
  // The class between is no part of the public face.
  return { ...element, members, superclass: { name: 'LitElement', package: 'lit' } };
}

function exportsOf({ name, tagName }) {
  const declaration = { name, module: ENTRY };
  const tags = [tagName, tagName.replace('neighbor', 'neighbour')];
  return [
    { kind: 'js', name, declaration },
    ...tags.map((tag) => ({ kind: 'custom-element-definition', name: tag, declaration })),
  ];
}

const declarations = SOURCES.map(analyze);
const manifest = {
  schemaVersion: '1.0.0',
  modules: [{ kind: 'javascript-module', path: ENTRY, declarations, exports: declarations.flatMap(exportsOf) }],
};
const page = referencePage(declarations);
const files = {
  'custom-elements.json': `${JSON.stringify(manifest, null, 2)}\n`,
  'docs/element.md': await format(page, { ...(await resolveConfig('README.md')), parser: 'markdown' }),
};

for (const [path, content] of Object.entries(files)) {
  if (!process.argv.includes('--check')) writeFileSync(path, content);
  else if (!existsSync(path) || readFileSync(path, 'utf8') !== content) {
    console.error(`${path} is stale. Run: npm run generate`);
    process.exitCode = 1;
  }
}
