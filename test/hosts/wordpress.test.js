// The plug-in in a real WordPress. Each test goes on from the one before it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, describe, it } from 'node:test';
import { startWordPress } from '../../scripts/wordpress/start.js';
import { stateOf } from '../support/page-suite.js';
import { playWithMouse, startSite } from '../support/site.js';
import {
  OFFLINE,
  blocksIn,
  insertBlock,
  logIn,
  openEditor,
  openPanel,
  publish,
  sidebarOf,
} from '../support/wordpress-editor.js';

const wordpress = await startWordPress();
const { url, php } = wordpress;
const site = await startSite('.', OFFLINE);
after(() => site.stop());

const NAME = 'Mia & <b>Jo';
const CAPTION = 'Seven <script>alert(1)</script> &amp; [gallery] more';
const THREE_VALID_BLOCKS = ['table', 'table', 'odds'].map((name) => [`help-your-neighbor/${name}`, true]);

const admin = await logIn(site, wordpress, 'admin');
const author = await logIn(site, wordpress, 'author');
const read = (query, options) => site.visit(`${url}/?${query}`, options);
const fetchText = async (query) => (await fetch(`${url}/?${query}`)).text();
const count = (text, part) => text.split(part).length - 1;
const ourFilesIn = (html) =>
  [...html.matchAll(/<script([^>]*)plugins\/help-your-neighbor\/assets\/([^?]*)/g)].map(([, before, file]) =>
    before.includes('defer') ? file : `blocking ${file}`,
  );

/** Saves a post as that user would, through WordPress's filter, and gives its id. */
const savePost = (user, content) =>
  php(`wp_set_current_user(get_user_by('login', '${user}')->ID);
    $content = base64_decode('${Buffer.from(content).toString('base64')}');
    echo wp_insert_post(wp_slash(['post_title' => 'A post', 'post_status' => 'publish', 'post_content' => $content]));`);

let postId;

describe('the owner', () => {
  it('uploads the zip, and activates it', async () => {
    await admin.goto(`${url}/wp-admin/plugin-install.php?tab=upload`);
    await admin.locator('#pluginzip').setInputFiles('dist/help-your-neighbor-wordpress.zip');
    await admin.getByRole('button', { name: 'Install Now' }).click();
    await admin.getByRole('link', { name: 'Activate Plugin' }).click();
    await admin.getByText('Plugin activated.').waitFor();
  });
});

describe('an Author', () => {
  const sidebar = sidebarOf(author);
  let selected;
  async function edit(path) {
    const canvas = await openEditor(author, `${url}/wp-admin/${path}`);
    selected = canvas.locator('.is-selected :is(help-your-neighbor, help-your-neighbor-odds)');
    return canvas;
  }

  it('inserts a table, sets it up, and is told of a bad value', async () => {
    const canvas = await edit('post-new.php');
    await canvas.getByRole('textbox', { name: 'Add title' }).fill('Our family game');
    await insertBlock(author, 'dice', 'Help Your Neighbor');
    await sidebar.getByLabel('Game', { exact: true }).selectOption('Counters');
    await sidebar.getByLabel('Players').fill(`${NAME}, Leo`);
    await sidebar.getByLabel('Counters', { exact: true }).fill('100');
    await selected.getByText('chips must be').waitFor();
    await sidebar.getByLabel('Counters', { exact: true }).fill('3');
    await openPanel(author, 'House rules');
    await sidebar.getByLabel('Reverse').check();
    assert.equal(await sidebar.getByLabel('Pass the pot').isDisabled(), true);
    await openPanel(author, 'Playing');
    await sidebar.getByLabel('Speed').selectOption('Instant');
    await sidebar.getByRole('button', { name: 'Accent' }).click();
    await author.getByLabel(/^(Color: )?Secondary$/).click();
    await author.keyboard.press('Escape');
    await author.getByRole('button', { name: 'Align', exact: true }).click();
    await author.getByRole('menuitemradio', { name: 'Wide width' }).click();
    assert.match(await playWithMouse(selected), /win/);
  });

  it('records an example with a caption, and gets it back after a slip', async () => {
    await insertBlock(author, 'game', 'Help Your Neighbor: A worked example');
    await sidebar.getByLabel('Throws').selectOption('My choice');
    for (const face of [3, 4, 1, 2])
      await selected.getByRole('button', { name: `${face}`, exact: true }).press('Enter');
    await sidebar.getByText('Ana rolled 3.').waitFor();
    await sidebar.getByLabel('Caption after move 1').fill(CAPTION);

    await sidebar.getByLabel('Chips', { exact: true }).fill('5');
    await sidebar.getByLabel('Caption after move 1').waitFor({ state: 'detached' });
    await sidebar.getByRole('button', { name: 'Bring them back' }).click();
    await sidebar.getByLabel('Players').fill('Sam');
    await sidebar.getByText('Sam rolled 7.').waitFor();
    assert.equal(await sidebar.getByLabel('Caption after move 1').inputValue(), CAPTION);

    await author.locator('.block-editor-block-toolbar').getByRole('button', { name: 'Preview' }).click();
    await selected.getByRole('button', { name: 'Next' }).click();
    assert.equal(await selected.locator('[slot=step-1]').innerText(), CAPTION);
  });

  it('inserts a chart, and publishes, with no game stored on the device', async () => {
    await insertBlock(author, 'dice', 'Help Your Neighbor odds');
    await sidebar.getByLabel('Chart', { exact: true }).selectOption('Who wins');
    await sidebar.getByLabel('Compare with').fill('deal: random');
    await selected.getByText('51.4%').waitFor();
    postId = await publish(author);
    assert.deepEqual(await author.evaluate('Object.keys(localStorage).filter((key) => key.startsWith("help"))'), []);
  });

  it('reopens the post with every block valid, and nothing changed', async () => {
    const canvas = await edit(`post.php?post=${postId}&action=edit`);
    await canvas.getByText('51.4%').waitFor();
    assert.deepEqual(await blocksIn(author), THREE_VALID_BLOCKS);
    assert.equal(await author.evaluate('wp.data.select("core/editor").isEditedPostDirty()'), false);
    assert.equal((await stateOf(canvas.locator('help-your-neighbor').first())).seats[0].name, NAME);
  });

  it("can get a damaged example's captions back after recording over them", async () => {
    const example = () => author.evaluate('wp.data.select("core/block-editor").getBlocks()[1]');
    const { clientId, attributes } = await example();
    await author.evaluate(
      `wp.data.dispatch('core/block-editor').updateBlockAttributes('${clientId}', { game: 'hyn1-0' });
      wp.data.dispatch('core/block-editor').selectBlock('${clientId}')`,
    );
    const toolbar = author.locator('.block-editor-block-toolbar');
    await toolbar.getByRole('button', { name: 'Record' }).click();
    await selected.getByRole('button', { name: 'Roll', exact: true }).press('Enter');
    const back = sidebar.getByRole('button', { name: 'Bring them back' });
    await back.waitFor();
    await toolbar.getByRole('button', { name: 'Preview' }).click();
    await back.click();
    assert.deepEqual((await example()).attributes.captions, attributes.captions);
  });
});

async function assertPlays(id) {
  const page = await read(`p=${id}`);
  const [table, example] = await page.locator('help-your-neighbor').all();
  assert.match(await playWithMouse(table), /win/);
  const { setup } = await stateOf(table);
  assert.deepEqual([setup.players, setup.rules], [[NAME, 'Leo'], ['reverse']]);
  const colours = await table
    .locator('[part=button]')
    .evaluate((button) => [getComputedStyle(button).backgroundColor, getComputedStyle(button).color]);
  assert.deepEqual(colours, ['rgb(52, 92, 0)', 'rgb(255, 255, 255)']);
  assert.equal(await page.locator('.alignwide > help-your-neighbor').count(), 1);
  await example.getByRole('button', { name: 'Next' }).click();
  assert.equal(await example.locator('[slot=step-1]').innerText(), CAPTION);
  await page.locator('[part=figure]').getByText('51.4%').waitFor();
  assert.equal(await page.locator('[part=notice]').count(), 0);
  assert.deepEqual(page.errors, []);
}

function assertReadable(text) {
  assert.match(text, /Empty your own pot to win.*Sam rolled 7.*51\.4%/s);
  assert.equal(count(text, 'Seven '), 1);
}

describe('a reader', () => {
  it('plays the post', () => assertPlays(postId));

  it('reads it with no scripts, in the feed, and by searching', async () => {
    assertReadable(await (await read(`p=${postId}`, { javaScriptEnabled: false })).locator('main').innerText());
    const feed = await fetchText('feed=rss2');
    assertReadable(feed);
    assert.doesNotMatch(feed, /<help-your-neighbor|<script/);
    assert.match(await fetchText('s=51.4'), /Our family game/);
  });

  it('opens a post that the first release saved, and so does its writer', async () => {
    const id = savePost('author', readFileSync('test/vectors/wordpress-post-1.html'));
    await assertPlays(id);
    const canvas = await openEditor(author, `${url}/wp-admin/post.php?post=${id}&action=edit`);
    await canvas.getByText('51.4%').waitFor();
    assert.deepEqual(await blocksIn(author), THREE_VALID_BLOCKS);
  });
});

describe('a shortcode', () => {
  const attributesOf = (element) => Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));

  it("takes curly quotes, bare flags, and only the element's attributes", async () => {
    const id = savePost(
      'contributor',
      `[help-your-neighbor variant=‘three dice’ players=“O’Neil, Tom & Jo” Autoplay onclick="alert(1)" style="display: none"]

Look: [help-your-neighbor-odds show=&#8220;wins&#8221; versus="deal: random"]`,
    );
    const page = await read(`p=${id}`);
    await page.getByText('51.4%').waitFor();
    assert.deepEqual(await page.locator('help-your-neighbor').evaluate(attributesOf), {
      variant: 'three dice',
      players: 'O’Neil, Tom & Jo',
      autoplay: '',
      lang: 'en-US',
    });
    assert.doesNotMatch(await page.locator('main').innerText(), /no such attribute|interactive/);
    await admin.goto(page.url());
    await admin.getByText('no such attribute: onclick, style').waitFor();
    assert.equal(count(await fetchText('feed=rss2'), `<a href="${url}/?p=${id}">This post has`), 2);
  });
});

describe('a good guest', () => {
  it("keeps a Contributor's attributes and captions as text", async () => {
    const attack = '" onfocus="alert(1)" x=\'<img src=x>[gallery]';
    const toEscape = (mark) => `\\u00${mark.charCodeAt(0).toString(16)}`;
    const attributes = {
      mode: 'figure',
      dice: '1+2',
      seed: attack,
      heading: attack,
      felt: 'red;background:url(x)',
      captions: [attack],
    };
    const page = await read(
      `p=${savePost('contributor', `<!-- wp:help-your-neighbor/table ${JSON.stringify(attributes).replace(/[<>]/g, toEscape)} /-->`)}`,
    );
    const table = page.locator('help-your-neighbor');
    await table.getByRole('button', { name: 'Next' }).waitFor();
    assert.deepEqual(await table.evaluate((element) => element.getAttributeNames()), ['mode', 'dice', 'seed', 'lang']);
    assert.equal(
      await page.locator('help-your-neighbor img, [onfocus], .wp-block-help-your-neighbor-table[style]').count(),
      0,
    );
    assert.match(await table.getByRole('heading').innerText(), /^" onfocus="alert\(1\)".*<img.*\[gallery\]$/);
  });

  for (const theme of ['twentytwentyone', 'twentytwentythree']) {
    it(`loads its script once, deferred, and only with a game, and reserves space first, in ${theme}`, async () => {
      php(`switch_theme('${theme}');`);
      const html = await fetchText(`p=${postId}`);
      assert.deepEqual(ourFilesIn(html), ['help-your-neighbor.js']);
      assert.match(html.split('</head>')[0], /help-your-neighbor-(inline-)?css/);
      assert.doesNotMatch(await fetchText('p=1'), /plugins\/help-your-neighbor|:not\(:defined\)/);
    });
  }

  it("speaks the site's language", async (test) => {
    php(
      `wp_mkdir_p(WPMU_PLUGIN_DIR); file_put_contents(WPMU_PLUGIN_DIR . '/german.php', '<?php add_filter("locale", fn () => "de_DE_formal");');`,
    );
    test.after(() => php(`unlink(WPMU_PLUGIN_DIR . '/german.php');`));
    assert.deepEqual(ourFilesIn(await fetchText(`p=${postId}`)), ['locales/de.js', 'help-your-neighbor.js']);
    await (await read(`p=${postId}`)).getByRole('button', { name: 'Würfeln' }).waitFor();
  });

  it("shows its preview in the site editor's frame", async () => {
    const template = 'postType=wp_template&postId=twentytwentythree//404&canvas=edit';
    const canvas = await openEditor(admin, `${url}/wp-admin/site-editor.php?${template}`);
    await canvas.getByText('404').first().waitFor();
    await insertBlock(admin, 'dice', 'Help Your Neighbor: Three dice');
    await canvas.getByRole('button', { name: 'Roll', exact: true }).click();
    await canvas.locator('[part=message]').getByText('You rolled').waitFor();
  });

  it('leaves a readable article when it is turned off, and no error in the log', async () => {
    php(
      `require_once ABSPATH . 'wp-admin/includes/plugin.php'; deactivate_plugins('help-your-neighbor/help-your-neighbor.php');`,
    );
    const page = await read(`p=${postId}`);
    assert.equal(await page.locator('help-your-neighbor').count(), 0);
    assertReadable(await page.locator('main').innerText());
    assert.equal(await page.locator('em', { hasText: 'Seven' }).innerText(), CAPTION);
    assert.doesNotMatch(readFileSync(wordpress.log, 'utf8'), /help-your-neighbor/);
  });
});
