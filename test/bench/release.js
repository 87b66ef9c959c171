import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The commit to compare with. */
export const RELEASE = process.env.RELEASE ?? 'd1406ce';

let dropIn;

/** That commit's drop-in, built from git with its own tools. */
export function releasedDropIn() {
  if (dropIn) return dropIn;
  const folder = mkdtempSync(join(tmpdir(), 'help-your-neighbor-'));
  execFileSync('tar', ['-x', '-C', folder], { input: execFileSync('git', ['archive', RELEASE], { maxBuffer: 1e9 }) });
  execFileSync('npm', ['ci', '--ignore-scripts'], { cwd: folder });
  execFileSync('npm', ['run', 'build'], { cwd: folder });
  dropIn = readFileSync(join(folder, 'dist/help-your-neighbor.js'), 'utf8');
  rmSync(folder, { recursive: true });
  return dropIn;
}
