// The Orca screen reader, reading a real Chromium window. It needs a display and a session bus: see scripts/test.js.
import { execFileSync, spawn } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

const QUIET_MS = 900;
const PATIENCE_MS = 30_000;

/** With no speech server, which would wait for a sound card, it still logs all that it would say. */
const SETTINGS = {
  speechServerFactory: '',
  enableBraille: false,
  enableSound: false,
  enableKeyEcho: false,
  sayAllOnLoad: false,
};

export const ORCA_BROWSER = { headless: false, args: ['--force-renderer-accessibility'] };

/** Start it before the browser, which looks for the accessibility bus only once. */
export async function startOrca() {
  const folder = mkdtempSync(join(tmpdir(), 'orca-'));
  const log = join(folder, 'debug.log');
  // With `--debug-file`, Orca would hold its lines back until it quits.
  writeFileSync(
    join(folder, 'orca-customizations.py'),
    `from orca import debug\ndebug.debugLevel = debug.LEVEL_INFO\ndebug.debugFile = open(${JSON.stringify(log)}, 'w', 1)\n`,
  );
  writeFileSync(
    join(folder, 'user-settings.conf'),
    JSON.stringify({
      general: SETTINGS,
      profiles: { default: { profile: ['Default', 'default'] } },
      pronunciations: {},
      keybindings: {},
    }),
  );
  process.env.ACCESSIBILITY_ENABLED = '1';
  const orca = spawn('orca', ['--replace', '--user-prefs', folder], { stdio: 'ignore' });

  const spoken = () =>
    [...(existsSync(log) ? readFileSync(log, 'utf8') : '').matchAll(/SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)? ?\{/g)]
      .map(([, words]) => words.trim())
      .filter(Boolean);
  let heard = 0;

  /** Gives what has been said since the last call, once that matches `awaited` and Orca has fallen quiet. */
  async function listen(awaited = /./) {
    const deadline = Date.now() + PATIENCE_MS;
    let [before, lines] = [undefined, []];
    while (lines.length !== before || !awaited.test(lines.join('\n'))) {
      if (Date.now() > deadline) throw new Error(`Orca never said ${awaited}. It said: ${lines.join(' | ')}`);
      before = lines.length;
      await pause(QUIET_MS);
      lines = spoken().slice(heard);
    }
    heard += lines.length;
    return lines;
  }

  await listen(/Screen reader on/);
  return {
    listen,
    /** There is no window manager to do it. */
    focusWindow: (title) => execFileSync('xdotool', ['search', '--sync', '--name', title, 'windowfocus']),
    /** Real keys, through the display, so that Orca hears them too. */
    press: (...keys) => execFileSync('xdotool', ['key', '--delay', '100', ...keys]),
    stop() {
      orca.kill('SIGKILL');
      rmSync(folder, { recursive: true });
    },
  };
}
