// Starts a throw-away WordPress from Debian's packages, with its own database, on a free port of this machine.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../free-port.js';

const PACKAGES =
  'wordpress wordpress-theme-twentytwentythree wordpress-theme-twentytwentyone php-cli php-mysql php-xml php-mbstring php-zip mariadb-server';
/** Another version can be tried from any folder that has it unpacked, with those two themes. */
const WORDPRESS = process.env.WORDPRESS_PATH ?? '/usr/share/wordpress';
const DATABASE_SERVER = '/usr/sbin/mariadbd';

async function waitFor(what, isReady) {
  for (let tries = 0; !(await isReady()); tries++) {
    if (tries > 600) throw new Error(`${what} did not start within a minute.`);
    await sleep(100);
  }
}

const configOf = (constants) => `<?php
${Object.entries(constants)
  .map(([name, value]) => `define('${name}', ${JSON.stringify(value)});`)
  .join('\n')}
$table_prefix = 'wp_';
defined('ABSPATH') || define('ABSPATH', __DIR__ . '/');
require_once ABSPATH . 'wp-settings.php';
`;

function copyWordPress(site) {
  // Debian's files link to one another, and its own wp-config.php and .htaccess lead to /etc.
  spawnSync('cp', ['-rL', WORDPRESS, site]);
  rmSync(join(site, 'wp-content/plugins'), { recursive: true, force: true });
  mkdirSync(join(site, 'wp-content/plugins'));
}

/** It has the users admin, author and contributor, who share one `password`. */
export async function startWordPress() {
  if (![WORDPRESS, DATABASE_SERVER].every(existsSync))
    throw new Error(`This needs Debian's WordPress: sudo apt-get install --no-install-recommends ${PACKAGES}`);
  const folder = mkdtempSync(join(tmpdir(), 'wordpress-'));
  const [site, data, socket, log] = ['site', 'data', 'socket', 'php.log'].map((name) => join(folder, name));
  const url = `http://127.0.0.1:${await freePort()}`;
  const password = randomBytes(6).toString('hex');
  const servers = [];
  const serve = (program, args, env) =>
    servers.push(spawn(program, args, { stdio: 'ignore', detached: true, env: { ...process.env, ...env } }));
  // Each is a group of processes, as PHP's workers would outlive it.
  process.once('exit', () => {
    for (const { pid, exitCode } of servers) if (exitCode === null) process.kill(-pid, 'SIGKILL');
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit());

  const database = ['--no-defaults', `--datadir=${data}`, `--user=${userInfo().username}`];
  execFileSync('mariadb-install-db', [...database, '--auth-root-authentication-method=normal'], { stdio: 'pipe' });
  serve(DATABASE_SERVER, [...database, '--skip-networking', `--socket=${socket}`]);
  const create = ['--no-defaults', `--socket=${socket}`, '--user=root', '--execute=CREATE DATABASE wordpress'];
  await waitFor('MariaDB', () => spawnSync('mariadb', create).status === 0);

  copyWordPress(site);
  writeFileSync(log, '');
  const config = configOf({
    DB_NAME: 'wordpress',
    DB_USER: 'root',
    DB_PASSWORD: '',
    DB_HOST: `localhost:${socket}`,
    DB_CHARSET: 'utf8mb4',
    WP_HOME: url,
    WP_SITEURL: url,
    WP_HTTP_BLOCK_EXTERNAL: true,
    DISABLE_WP_CRON: true,
    FS_METHOD: 'direct',
    WP_DEBUG: true,
    WP_DEBUG_DISPLAY: false,
    WP_DEBUG_LOG: log,
  });
  writeFileSync(join(site, 'wp-config.php'), config);
  execFileSync('php', [join(import.meta.dirname, 'install.php'), site, password], { stdio: 'pipe' });

  /** Runs PHP inside the site, and gives what it prints. */
  const php = (code) =>
    execFileSync('php', {
      input: `<?php require ${JSON.stringify(join(site, 'wp-load.php'))}; ${code}`,
      encoding: 'utf8',
    });
  // Avatars would come from another site.
  php(`update_option('show_avatars', 0);`);

  serve('php', ['-S', new URL(url).host, '-t', site], { PHP_CLI_SERVER_WORKERS: '4' });
  for (const server of servers) server.unref();
  await waitFor('PHP', () => fetch(url).catch(() => false));
  return { url, password, log, php };
}

export const installPlugin = ({ php }) =>
  php(`require_once ABSPATH . 'wp-admin/includes/admin.php';
    WP_Filesystem();
    unzip_file(${JSON.stringify(resolve('dist/help-your-neighbor-wordpress.zip'))}, WP_PLUGIN_DIR);
    activate_plugin('help-your-neighbor/help-your-neighbor.php');`);
