import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { attributesOf, count, feedOf, read, savePost, url, visitAs } from '../../support/wordpress-site.js';

const ELEMENTS = 'help-your-neighbor, help-your-neighbor-odds';

/** Each tag in a post, with the attributes that its writer gave. */
async function tagsIn(page) {
  const tags = [];
  for (const element of await page.locator(ELEMENTS).all()) {
    const given = Object.entries(await attributesOf(element)).filter(([name]) => !['lang', 'permalink'].includes(name));
    tags.push([await element.evaluate(({ localName }) => localName), Object.fromEntries(given)]);
  }
  return tags;
}

describe('a shortcode', () => {
  it("takes curly quotes, bare flags, and only the element's attributes", async () => {
    const id = savePost(
      `[help-your-neighbor variant=‘three dice’ players=“O’Neil, Tom & Jo” Autoplay onclick="alert(1)" style="display: none"]

Look: [help-your-neighbor-odds show=&#8220;wins&#8221; versus="deal: random"]`,
      { user: 'contributor' },
    );
    const page = await read(`p=${id}`);
    await page.getByText('51.4%').waitFor();
    assert.deepEqual(await tagsIn(page), [
      ['help-your-neighbor', { variant: 'three dice', players: 'O’Neil, Tom & Jo', autoplay: '' }],
      ['help-your-neighbor-odds', { show: 'wins', versus: 'deal: random' }],
    ]);
    assert.doesNotMatch(await page.locator('main').innerText(), /no such attribute|interactive/);
    await (await visitAs('admin', page.url())).getByText('no such attribute: onclick, style').waitFor();
    assert.equal(count(await feedOf(id), `<a href="${url}/?p=${id}">This post has`), 2);
  });

  const LINES = '[help-your-neighbor\n  variant="counters"\n  players="Mia,\nLeo"\n\n  chips=3\n  sound\n]';
  const ON_LINES = { variant: 'counters', players: 'Mia, Leo', chips: '3', sound: '' };
  const CASES = [
    ['spans lines', LINES, ON_LINES],
    ['spans lines in a Shortcode block', `<!-- wp:shortcode -->\n${LINES}\n<!-- /wp:shortcode -->`, ON_LINES],
    [
      'spans lines in a paragraph',
      `<!-- wp:paragraph -->\n<p>${LINES.replaceAll('\n', '<br>')}</p>\n<!-- /wp:paragraph -->`,
      ON_LINES,
    ],
    [
      'holds quotes as entities',
      `[help-your-neighbor players="Mia &quot;Ace&quot; Lee, Leo" seed='Jo&#039;s x=&quot;1&quot; 2' chips="3"]`,
      { players: 'Mia "Ace" Lee, Leo', seed: `Jo's x="1" 2`, chips: '3' },
    ],
    [
      'has entities for its own quotes',
      '[help-your-neighbor players=&quot;Mia &lt; Jo, Leo&quot; seed=&#039;a b&#039;]',
      { players: 'Mia < Jo, Leo', seed: 'a b' },
    ],
  ];
  for (const [what, content, attributes] of CASES) {
    it(`keeps every attribute when it ${what}`, async () => {
      const page = await visitAs('admin', `${url}/?p=${savePost(content)}`);
      assert.deepEqual(await tagsIn(page), [['help-your-neighbor', attributes]]);
      assert.doesNotMatch(await page.locator('main').innerText(), /no such attribute/);
    });
  }

  it('keeps all that a closing tag encloses', async () => {
    const id = savePost(
      '[help-your-neighbor chips=3]\n\nOne.\n\nTwo.\n\n[help-your-neighbor chips=4][/help-your-neighbor]\n\nThree.',
    );
    const page = await read(`p=${id}`);
    assert.deepEqual(
      (await tagsIn(page)).map(([, { chips }]) => chips),
      ['3', '4'],
    );
    assert.match(await page.locator('main').innerText(), /One\.\s+Two\.\s+[^[]*Three\./);
    assert.match((await feedOf(id)).split('<content:encoded>')[1], /One\..*Two\..*Three\./s);
  });

  it('may be spelt the British way', async () => {
    const page = await read(`p=${savePost('[help-your-neighbour chips=3]\n\n[help-your-neighbour-odds]')}`);
    await page.getByRole('button', { name: 'Roll', exact: true }).waitFor();
    assert.deepEqual(await tagsIn(page), [
      ['help-your-neighbor', { chips: '3' }],
      ['help-your-neighbor-odds', {}],
    ]);
  });
});
