// Starts a throw-away WordPress with the plug-in, and keeps it up until Ctrl+C.
import { installPlugin, startWordPress } from './start.js';

const wordpress = await startWordPress().catch(({ message }) => {
  console.error(message);
  process.exit(1);
});

installPlugin(wordpress);

console.log(`WordPress is at ${wordpress.url}/wp-admin/post-new.php
Log in as admin, author or contributor, with the password ${wordpress.password}
Ctrl+C stops it, and throws it all away.`);
setInterval(() => {}, 60_000);
