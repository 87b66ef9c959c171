// Runs the suites that its arguments name, or else the quick ones. docs/contributing.md says what each covers.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { ENGINE_NAMES, findEngine, installChromium } from './browsers.js';

const QUICK = ['node', 'browser'];

function refuse(message) {
  console.error(`${message} See docs/contributing.md.`);
  process.exit(1);
}

/** Those that ENGINES names, or else the first that is installed. */
function chooseEngines() {
  const wanted = process.env.ENGINES?.split(/[ ,]+/).filter(Boolean) ?? [];
  const missing = wanted.filter((name) => !ENGINE_NAMES.includes(name) || !findEngine(name));
  if (missing.length) refuse(`ENGINES names ${missing.join(', ')}, not found among ${ENGINE_NAMES.join(', ')}.`);
  if (wanted.length) return wanted;
  if (!ENGINE_NAMES.some(findEngine)) installChromium();
  return [ENGINE_NAMES.find(findEngine)];
}

const engines = chooseEngines();

const testsIn = (folder) =>
  readdirSync(folder).flatMap((file) => (file.endsWith('.test.js') ? `${folder}/${file}` : []));

const inNode = (files, wrapper = []) => [
  { command: [...wrapper, process.execPath, '--test', '--test-concurrency=1', '--test-reporter=spec', ...files] },
];

const inBrowsers = (files) =>
  engines.map((engine) => ({
    engine,
    command: [
      process.execPath,
      'node_modules/@web/test-runner/dist/bin.js',
      '--config',
      'test/support/runner.config.js',
      '--files',
      files,
    ],
  }));

const SUITES = {
  node: inNode([...testsIn('test/engine'), ...testsIn('test/node')]),
  browser: inBrowsers('test/{element,view}/*.test.js'),
  sweeps: inBrowsers('test/sweeps/*.test.js'),
  pages: inNode(testsIn('test/pages')),
  package: inNode(['test/package/package.test.js']),
  hugo: inNode(['test/hosts/hugo.test.js']),
  generators: inNode(['test/hosts/generators.test.js']),
  wordpress: inNode(['test/hosts/wordpress.test.js']),
  orca: inNode(['test/hosts/orca.test.js'], ['xvfb-run', '-a', 'dbus-run-session', '--']),
};

function run(suite, { engine, command: [program, ...args] }) {
  const start = Date.now();
  const { status } = spawnSync(program, args, { stdio: 'inherit', env: { ...process.env, ENGINE: engine } });
  if (status !== 0) process.exitCode = 1;
  const seconds = Math.round((Date.now() - start) / 1000);
  return `${status === 0 ? 'Passed' : 'FAILED'}: ${suite}${engine ? ` in ${engine}` : ''} (${seconds} s)`;
}

const suites = process.argv.length > 2 ? process.argv.slice(2) : QUICK;
const unknown = suites.find((suite) => !Object.hasOwn(SUITES, suite));
if (unknown) refuse(`There is no suite "${unknown}". There are ${Object.keys(SUITES).join(', ')}.`);

const results = suites.flatMap((suite) => SUITES[suite].map((step) => run(suite, step)));
console.log(`\n${results.join('\n')}`);
if (suites === QUICK) console.log('The slower suites and the other browsers are run by .ci/run.');
