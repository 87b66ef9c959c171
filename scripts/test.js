// Runs the tests that need no browser; the browser tests in every engine found, or in those that ENGINES names; and then
// the whole-page tests.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { ENGINE_NAMES, findEngine, installChromium } from './browsers.js';

function chooseEngines() {
  const wanted = process.env.ENGINES?.split(/[ ,]+/).filter(Boolean) ?? [];
  const missing = wanted.filter((name) => !ENGINE_NAMES.includes(name) || !findEngine(name));
  if (missing.length) {
    console.error(
      `ENGINES names ${missing.join(', ')}, not found among ${ENGINE_NAMES.join(', ')}. See docs/contributing.md.`,
    );
    process.exit(1);
  }
  if (wanted.length) return wanted;
  if (!ENGINE_NAMES.some(findEngine)) installChromium();
  return ENGINE_NAMES.filter(findEngine);
}

const passes = ([program, ...args], env) =>
  spawnSync(program, args, { stdio: 'inherit', env: { ...process.env, ...env } }).status === 0;

const nodeTests = (folder) => [
  process.execPath,
  '--test',
  '--test-concurrency=1',
  '--test-reporter=spec',
  ...readdirSync(folder).map((file) => `${folder}/${file}`),
];

const engines = chooseEngines();
const results = [['tests in Node', passes(nodeTests('test/node'))]];
for (const engine of engines) {
  const runner = [
    process.execPath,
    'node_modules/@web/test-runner/dist/bin.js',
    '--config',
    'test/support/runner.config.js',
  ];
  results.push([`browser tests in ${engine}`, passes(runner, { ENGINE: engine })]);
}

if (engines.includes('chromium')) {
  results.push(['whole-page tests in chromium', passes(nodeTests('test/pages'), { ENGINES: engines.join() })]);
}

for (const [name, passed] of results) console.log(`${passed ? 'Passed' : 'FAILED'}: ${name}`);
const notRun = ENGINE_NAMES.filter((name) => !engines.includes(name));
if (notRun.length)
  console.log(`Not run: ${notRun.join(', ')}${notRun.includes('chromium') ? ', and the whole-page tests' : ''}`);
if (results.some(([, passed]) => !passed)) process.exitCode = 1;
