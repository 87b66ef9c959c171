import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { describe, it } from 'node:test';
import { fillPage } from 'help-your-neighbor/plain';

const COMMAND = resolve(JSON.parse(readFileSync('package.json', 'utf8')).bin['help-your-neighbor']);
const PAGE = '\ufeff<!doctype html>\r\nZoë <help-your-neighbor></help-your-neighbor>\r\n';

function siteOf(test, files) {
  const cwd = mkdtempSync(join(tmpdir(), 'site-'));
  test.after(() => rmSync(cwd, { recursive: true }));
  const at = (path) => join(cwd, path);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), content, { mode: 0o640 });
  }
  function run(...args) {
    const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], { cwd, encoding: 'utf8' });
    return { status, lines: (stdout + stderr).trim().split('\n') };
  }
  return { at, run, read: (path) => readFileSync(at(path), 'utf8') };
}

describe('the command', () => {
  it('fills each page below a folder, and writes a file only if it changes', (test) => {
    const { at, run, read } = siteOf(test, { 'a/b/index.HTML': PAGE, 'a/other.html': 'None', 'a/notes.txt': PAGE });
    symlinkSync(at('a'), at('a/loop'));
    assert.deepEqual(run('fill', 'a'), {
      status: 0,
      lines: ['Filled 1 tag in 2 pages, and changed 1 file: no problems.'],
    });
    assert.equal(read('a/b/index.HTML'), fillPage(PAGE).html);
    assert.equal(read('a/notes.txt'), PAGE);
    assert.deepEqual(readdirSync(at('a/b')), ['index.HTML']);

    const { ino, mode } = statSync(at('a/b/index.HTML'));
    assert.equal(mode & 0o777, 0o640);
    assert.match(run('fill', 'a').lines[0], /changed 0 files/);
    assert.equal(statSync(at('a/b/index.HTML')).ino, ino);
  });

  it('names what it cannot read, leaves it whole, and goes on', (test) => {
    const latin = Buffer.from(PAGE.slice(1), 'latin1');
    const { at, run } = siteOf(test, { 'a.html': latin, 'b.html': PAGE, 'empty/a.md': '' });
    assert.deepEqual(run('fill', 'gone', 'empty', 'a.html', 'b.html'), {
      status: 1,
      lines: [
        'gone: no such file or directory.',
        'empty: it has no HTML files. Give the folder that your site is built into.',
        'a.html: it is not UTF-8, so it was left as it is.',
        'Filled 1 tag in 1 page, and changed 1 file: 3 problems.',
      ],
    });
    assert.deepEqual(readFileSync(at('a.html')), latin);
  });

  it('fills no Markdown, even by name', (test) => {
    const { run, read } = siteOf(test, { 'post.md': PAGE });
    const { status, lines } = run('fill', 'post.md');
    assert.equal(status, 1);
    assert.match(lines[0], /^post.md: it is Markdown, so it was left as it is/);
    assert.equal(read('post.md'), PAGE);
  });

  it('checks without changing, and reports as fill does', (test) => {
    const page = `${PAGE}<help-your-neighbor varient="counters"></help-your-neighbor>`;
    const { run, read } = siteOf(test, { 'a.html': page, 'b.html': PAGE });
    const problem = 'a.html:3:21: varient is no attribute of this element. Did you mean "variant"?';
    assert.deepEqual(run('check', '.'), { status: 1, lines: [problem, 'Checked 3 tags in 2 pages: 1 problem.'] });
    assert.equal(read('a.html'), page);
    assert.equal(run('check', 'b.html').status, 0);
    assert.equal(run('fill', 'a.html').lines[0], problem);
  });

  it('explains itself, and a wrong call', (test) => {
    const { run } = siteOf(test, {});
    assert.match(run('--help').lines[0], /^Usage:/);
    for (const [args, words] of [
      [[], /Name a command/],
      [['fil', '.'], /Did you mean "fill"/],
      [['fill'], /Name the files/],
      [['fill', '--dry-run', '.'], /no option "dry-run"/],
    ]) {
      const { status, lines } = run(...args);
      assert.equal(status, 2);
      assert.match(lines[0], words);
    }
  });
});
