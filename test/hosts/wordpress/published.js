// What is published is what was shown: in the post, in the feed, and with the plug-in off.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { stateOf } from '../../support/page-suite.js';
import { playWithMouse } from '../../support/site.js';
import {
  blocksIn,
  chooseColour,
  enter,
  fieldIn,
  insertBlock,
  openPanel,
  playThrows,
  publish,
  selectBlock,
  type,
} from '../../support/wordpress-editor.js';
import {
  FIRST_RELEASE_POST,
  addCode,
  block,
  count,
  editPost,
  feedOf,
  fetchText,
  read,
  savePost,
  turnPluginOff,
} from '../../support/wordpress-site.js';

const NAME = 'Mia & <b>Jo';
const CAPTION = 'Seven <script>alert(1)</script> &amp; [gallery] more';

const coloursOf = (table) =>
  table
    .locator('[part=button]')
    .evaluate((button) => [getComputedStyle(button).backgroundColor, getComputedStyle(button).color]);

async function assertPlays(id) {
  const page = await read(`p=${id}`);
  const [table, example] = await page.locator('help-your-neighbor').all();
  assert.match(await playWithMouse(table), /win/);
  const { setup } = await stateOf(table);
  assert.deepEqual([setup.players, setup.rules], [[NAME, 'Leo'], ['reverse']]);
  assert.deepEqual(await coloursOf(table), ['rgb(52, 92, 0)', 'rgb(255, 255, 255)']);
  assert.equal(await page.locator('.alignwide > help-your-neighbor').count(), 1);
  await example.getByRole('button', { name: 'Next' }).click();
  await example.locator('[slot=step-1]').waitFor();
  assert.equal(await example.locator('[slot=step-1]').innerText(), CAPTION);
  await page.locator('[part=figure]').getByText('51.4%').waitFor();
  assert.equal(await page.locator('[part=notice]').count(), 0);
  assert.deepEqual(page.errors, []);
}

/** The caption comes once, at its move. */
function assertReadable(text) {
  assert.match(text, /Empty your own pot to win.*Sam rolled 7.*Seven .*Ana rolled 3.*51\.4%/s);
  assert.equal(count(text, 'Seven '), 1);
}

const textOf = async (id, options) => (await read(`p=${id}`, options)).locator('main').innerText();

async function assertReadsEverywhere(id) {
  assertReadable(await textOf(id, { javaScriptEnabled: false }));
  const feed = (await feedOf(id)).split('<content:encoded>')[1];
  assertReadable(feed);
  assert.doesNotMatch(feed, /<help-your-neighbor|<script/);
  assert.ok((await fetchText('s=51.4')).includes(`?p=${id}"`));
}

async function assertReopensUnchanged(id) {
  const { page, canvas } = await editPost(id);
  await canvas.getByText('51.4%').waitFor();
  assert.deepEqual(
    await blocksIn(page),
    ['table', 'table', 'odds'].map((name) => [`help-your-neighbor/${name}`, true]),
  );
  assert.equal(await page.evaluate('wp.data.select("core/editor").isEditedPostDirty()'), false);
  assert.equal((await stateOf(canvas.locator('help-your-neighbor').first())).seats[0].name, NAME);
}

describe('a post', () => {
  it('that an Author writes plays, reads without a script, and reopens unchanged', async () => {
    const editor = await editPost();
    const { page, canvas, sidebar, selected } = editor;
    await canvas.getByRole('textbox', { name: 'Add title' }).fill('Our family game');
    await insertBlock(page, 'dice', 'Help Your Neighbor');
    await fieldIn(sidebar, 'Game').selectOption('Counters');
    await enter(fieldIn(sidebar, 'Players'), `${NAME}, Leo`);
    await enter(fieldIn(sidebar, 'Counters'), '3');
    await (await openPanel(page, 'House rules')).getByLabel('Reverse').check();
    assert.equal(await sidebar.getByLabel('Pass the pot').isDisabled(), true);
    await (await openPanel(page, 'Playing')).getByLabel('Speed').selectOption('Instant');
    await chooseColour(page, 'Accent', 'Secondary');
    await page.getByRole('button', { name: /^Align( block)?$/ }).click();
    await page.getByRole('menuitemradio', { name: 'Wide width' }).click();
    assert.match(await playWithMouse(selected), /win/);

    await insertBlock(page, 'game', 'Help Your Neighbor: A worked example');
    await playThrows(editor, ['34', '12']);
    await enter(fieldIn(sidebar, 'Caption after move 1'), CAPTION);
    await enter(fieldIn(sidebar, 'Players'), 'Sam');
    await page.locator('.block-editor-block-toolbar').getByRole('button', { name: 'Preview' }).click();
    await selected.getByRole('button', { name: 'Next' }).click();
    assert.equal(await selected.locator('[slot=step-1]').innerText(), CAPTION);

    await insertBlock(page, 'dice', 'Help Your Neighbor odds: Who wins');
    await fieldIn(await openPanel(page, 'Compare with'), 'Deal').selectOption('Random');
    await selected.getByText('51.4%').waitFor();
    const id = await publish(page);
    assert.deepEqual(await page.evaluate('Object.keys(localStorage).filter((key) => key.startsWith("help"))'), []);
    await page.close();

    await assertPlays(id);
    await assertReadsEverywhere(id);
    await assertReopensUnchanged(id);
  });

  it('that the first release saved does the same, and stays readable with the plug-in off', async () => {
    const id = savePost(FIRST_RELEASE_POST);
    await assertPlays(id);
    await assertReadsEverywhere(id);
    await assertReopensUnchanged(id);
    turnPluginOff();
    const page = await read(`p=${id}`);
    assert.equal(await page.locator('help-your-neighbor').count(), 0);
    assertReadable(await page.locator('main').innerText());
    assert.equal(await page.locator('em', { hasText: 'Seven' }).innerText(), CAPTION);
  });

  it('has the deal that its writer saw, in an example that was never touched', async () => {
    const { page, selected } = await editPost();
    await insertBlock(page, 'dice', 'Help Your Neighbor: A worked example');
    await selected.getByRole('button', { name: 'Roll', exact: true }).waitFor();
    const { seats } = await stateOf(selected);
    const id = await publish(page);
    const example = (await read(`p=${id}`)).locator('help-your-neighbor');
    await example.locator('[part=table]').waitFor();
    assert.deepEqual((await stateOf(example)).seats, seats);
    assert.ok((await feedOf(id)).includes(`<td>${seats[0].numbers.join(', ')}</td>`));
  });

  it("keeps a Contributor's attributes and captions as text", async () => {
    const text = '" onfocus="alert(1)" x=\'<img src=x>[gallery]';
    const attributes = { mode: 'figure', dice: '1+2', seed: text, heading: text, captions: [text] };
    const colours = { felt: 'red;background:url(x)', accent: 'rgb(url(x))', accentText: 'rgb(0 0 0' };
    const page = await read(`p=${savePost(block('table', { ...attributes, ...colours }), { user: 'contributor' })}`);
    const table = page.locator('help-your-neighbor');
    await table.getByRole('button', { name: 'Next' }).waitFor();
    const names = await table.evaluate((element) => element.getAttributeNames());
    assert.deepEqual(names, ['mode', 'dice', 'seed', 'lang', 'permalink']);
    const strays = page.locator('help-your-neighbor img, [onfocus], .wp-block-help-your-neighbor-table[style]');
    assert.equal(await strays.count(), 0);
    assert.match(await table.getByRole('heading').innerText(), /^" onfocus="alert\(1\)".*<img.*\[gallery\]$/);
  });
});

describe("a block's heading and tables", () => {
  it('show once in the post, in the feed and with the plug-in off, with the columns apart', async () => {
    const { page } = await editPost();
    await insertBlock(page, 'dice', 'Help Your Neighbor odds: Who wins');
    await enter(fieldIn(await openPanel(page, 'Compare with'), 'Chips'), '18');
    await type(fieldIn(await openPanel(page, 'Appearance'), 'Heading'), 'Fair <b>shares');
    const id = await publish(page);
    assert.equal(count(await textOf(id, { javaScriptEnabled: false }), 'Fair <b>shares'), 1);
    assert.equal(count(await feedOf(id), '<h2>Fair &lt;b&gt;shares</h2>'), 1);

    turnPluginOff();
    const post = await read(`p=${id}`);
    await post.getByRole('heading', { name: 'Fair <b>shares' }).waitFor();
    const [left, right] = await post
      .locator('figure.wp-block-table th', { hasText: 'chips each' })
      .evaluateAll((cells) =>
        cells.map((cell) => {
          const words = new Range();
          words.selectNodeContents(cell);
          return words.getBoundingClientRect().toJSON();
        }),
      );
    assert.ok(right.left - left.right >= 12);
  });

  it("show in the feed of an older post, which saved no heading with the block's words", async () => {
    assert.match(await feedOf(savePost(block('table', { heading: 'Try it' }))), /<h2>Try it<\/h2><div data-plain/);
  });
});

describe("a theme's colour", () => {
  const [WHITE, INK] = ['rgb(255, 255, 255)', 'rgb(42, 35, 48)'];
  const PALETTE = [
    ['rgb(20, 30, 90)', WHITE],
    ['hsl(50 100% 70%)', INK],
    ['oklch(0.3 0.1 20)', WHITE],
    ['color-mix(in srgb, var(--wp--preset--color--black) 80%, rgb(255 0 0))', WHITE],
    ['var(--wp--preset--color--black)', WHITE],
    // So clear an accent takes the table's own text colour.
    ['color-mix(in srgb, currentColor 20%, transparent)', INK],
  ];

  it('is published as the editor showed it, with text that can be read, in any notation', async () => {
    const palette = PALETTE.map(([color], index) => ({ color, name: `Shade ${index}`, slug: `shade-${index}` }));
    const settings = JSON.stringify({ version: 2, settings: { color: { palette } } });
    addCode(
      `add_filter('wp_theme_json_data_theme', fn ($data) => $data->update_with(json_decode('${settings}', true)));`,
    );
    const id = savePost(PALETTE.map(() => block('table', { theme: 'light' })).join('\n\n'));
    const { page, selected } = await editPost(id);
    const shown = [];
    for (const index of PALETTE.keys()) {
      await selectBlock(page, index);
      await chooseColour(page, 'Accent', `Shade ${index}`);
      shown.push(await coloursOf(selected));
    }
    assert.deepEqual(
      shown.map(([, text]) => text),
      PALETTE.map(([, text]) => text),
    );
    assert.equal(new Set(shown.map(([accent]) => accent)).size, PALETTE.length);
    await page.evaluate('wp.data.dispatch("core/editor").savePost()');

    const published = [];
    for (const table of await (await read(`p=${id}`)).locator('help-your-neighbor').all()) {
      await table.scrollIntoViewIfNeeded();
      published.push(await coloursOf(table));
    }
    assert.deepEqual(published, shown);
  });
});
