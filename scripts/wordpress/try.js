// Starts a throw-away WordPress with the plug-in, and keeps it up until Ctrl+C.
import { resolve } from 'node:path';
import { startWordPress } from './start.js';

const { url, password, php } = await startWordPress().catch(({ message }) => {
  console.error(message);
  process.exit(1);
});

php(`require_once ABSPATH . 'wp-admin/includes/admin.php';
  WP_Filesystem();
  unzip_file(${JSON.stringify(resolve('dist/help-your-neighbor-wordpress.zip'))}, WP_PLUGIN_DIR);
  activate_plugin('help-your-neighbor/help-your-neighbor.php');`);

console.log(`WordPress is at ${url}/wp-admin/post-new.php
Log in as admin, author or contributor, with the password ${password}
Ctrl+C stops it, and throws it all away.`);
setInterval(() => {}, 60_000);
