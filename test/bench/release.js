import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The commit to compare with, if there is one. */
export const { RELEASE } = process.env;

/** That commit's drop-in, built from git with its own tools. */
function releasedDropIn() {
  const folder = mkdtempSync(join(tmpdir(), 'help-your-neighbor-'));
  execFileSync('tar', ['-x', '-C', folder], { input: execFileSync('git', ['archive', RELEASE], { maxBuffer: 1e9 }) });
  execFileSync('npm', ['ci', '--ignore-scripts'], { cwd: folder });
  execFileSync('npm', ['run', 'build'], { cwd: folder });
  const dropIn = readFileSync(join(folder, 'dist/help-your-neighbor.js'), 'utf8');
  rmSync(folder, { recursive: true });
  return dropIn;
}

let released;

/** The address of today's drop-in, and then of that commit's. */
export function dropInsAt(site) {
  const today = site.add('/today.js', readFileSync('dist/help-your-neighbor.js', 'utf8'));
  return RELEASE ? [today, site.add('/released.js', (released ??= releasedDropIn()))] : [today];
}
