// One WordPress with the plug-in. A test writes its own posts, and whatever it changes in the site is put back.
import assert from 'node:assert/strict';
import { readFileSync, truncateSync } from 'node:fs';
import { after, afterEach } from 'node:test';
import { installPlugin, startWordPress } from '../../scripts/wordpress/start.js';
import { startSite } from './site.js';
import { OFFLINE, logIn, openEditor, sidebarOf } from './wordpress-editor.js';

export const wordpress = await startWordPress();
export const { url, php } = wordpress;
installPlugin(wordpress);

const site = await startSite('.', OFFLINE);
after(() => site.stop());

const cleanUps = [];
export const afterThisTest = (cleanUp) => cleanUps.unshift(cleanUp);

afterEach(async () => {
  await site.closePages();
  for (const cleanUp of cleanUps.splice(0)) cleanUp();
  const log = readFileSync(wordpress.log, 'utf8');
  truncateSync(wordpress.log);
  assert.doesNotMatch(log, /help.your.neighbor/i);
});

/** Any text, as an expression of PHP. */
export const inPhp = (text) => `base64_decode('${Buffer.from(text).toString('base64')}')`;

export const read = (query, options) => site.visit(`${url}/?${query}`, options);
export const fetchText = async (query) => (await fetch(`${url}/?${query}`)).text();
export const feedOf = (id) => fetchText(`feed=rss2&p=${id}&withoutcomments=1`);
export const count = (text, part) => text.split(part).length - 1;

const sessions = {};

export async function visitAs(user, address = 'about:blank') {
  sessions[user] ??= await (await logIn(site, wordpress, user)).context().storageState();
  return site.visit(address, { storageState: sessions[user], viewport: { width: 1280, height: 900 } });
}

/** Saves a post as that user would, through WordPress's filter, and gives its id. */
export const savePost = (content, { user = 'author', type = 'post' } = {}) =>
  php(`wp_set_current_user(get_user_by('login', '${user}')->ID);
    echo wp_insert_post(wp_slash([
      'post_title' => 'A post', 'post_status' => 'publish', 'post_type' => '${type}', 'post_content' => ${inPhp(content)},
    ]));`);

/** Opens a post in the editor, or else a new one. `selected` is the element of the block that is selected. */
export async function editPost(id, user = 'author') {
  const page = await visitAs(user);
  const canvas = await openEditor(page, `${url}/wp-admin/${id ? `post.php?post=${id}&action=edit` : 'post-new.php'}`);
  const selected = canvas.locator('.is-selected :is(help-your-neighbor, help-your-neighbor-odds)');
  return { page, canvas, selected, sidebar: sidebarOf(page) };
}

/** Runs some PHP on every request, as a theme or another plug-in would. */
export function addCode(code) {
  const file = `WPMU_PLUGIN_DIR . '/${cleanUps.length}.php'`;
  const path = php(`wp_mkdir_p(WPMU_PLUGIN_DIR); file_put_contents(${file}, ${inPhp(`<?php ${code}`)}); echo ${file};`);
  afterThisTest(() => php(`unlink(${inPhp(path)});`));
}

export function useTheme(theme) {
  php(`switch_theme('${theme}');`);
  afterThisTest(() => php(`switch_theme('twentytwentythree');`));
}

export function turnPluginOff() {
  php(`update_option('active_plugins', []);`);
  afterThisTest(() => installPlugin(wordpress));
}

/** A block with these attributes, in the form that the editor saves. */
export function block(name, attributes = {}, plain = '<div data-plain><p>The plain words.</p></div>') {
  const json = JSON.stringify(attributes).replace(
    /[<>&]|\\"/g,
    (mark) => `\\u00${mark.at(-1).charCodeAt(0).toString(16)}`,
  );
  const html = `<div class="wp-block-help-your-neighbor-${name}">${plain}</div>`;
  return `<!-- wp:help-your-neighbor/${name} ${json} -->\n${html}\n<!-- /wp:help-your-neighbor/${name} -->`;
}

export const paragraph = (text) => `<!-- wp:paragraph -->\n<p>${text}</p>\n<!-- /wp:paragraph -->`;

/** A table, a worked example and a chart, as the plug-in's first release saved them. */
export const FIRST_RELEASE_POST = readFileSync('test/vectors/wordpress-post-1.html', 'utf8');

export const attributesOf = (element) =>
  element.evaluate(({ attributes }) => Object.fromEntries([...attributes].map(({ name, value }) => [name, value])));
