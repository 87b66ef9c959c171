// Compares the drop-in's gzipped size with the recorded figure. With --record, it records today's instead.
import { readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const RECORD = 'scripts/size.json';
const ALLOWED_GROWTH = 0.01;

const gzipped = gzipSync(readFileSync('dist/help-your-neighbor.js'), { level: 9 }).length;
if (process.argv.includes('--record')) writeFileSync(RECORD, `{ "gzipped": ${gzipped} }\n`);

const recorded = JSON.parse(readFileSync(RECORD, 'utf8')).gzipped;
console.log(`dist/help-your-neighbor.js: ${gzipped} bytes gzipped (recorded: ${recorded})`);
if (gzipped >= recorded * (1 + ALLOWED_GROWTH)) {
  console.error('It has grown by 1% or more. If the change is worth it, run: npm run size -- --record');
  process.exitCode = 1;
}
