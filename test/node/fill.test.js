import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { fillPage, plainHtml } from 'help-your-neighbor/plain';
import { JSDOM } from 'jsdom';

const tag = (attributes = '', children = '') => `<help-your-neighbor ${attributes}>${children}</help-your-neighbor>`;
const FIGURE = 'mode="figure" dice="1+2, 3+4"';
const PLAIN = /<(div|span) slot="fallback"><\1 data-plain.*?<\/\1><\/\1>/gs;
const LABEL = /<(p|span) slot="fallback" data-plain.*?<\/\1>/g;
const bodyOf = (html) => new JSDOM(html).window.document.body;

describe('fillPage', () => {
  it('puts in what plainHtml gives, in the nearest language', () => {
    const page = (inside) => `<html lang="fr"><div lang="de"><div lang="">${tag('chips="5"', inside)}`;
    assert.deepEqual(fillPage(page('')), {
      html: page(plainHtml('help-your-neighbor', { chips: '5', lang: 'de' })),
      filled: 1,
      problems: [],
    });
  });

  it("brings its own up to date, and leaves an author's alone", () => {
    const edited = fillPage(tag('chips="5"')).html.replace('chips="5"', 'chips="6"');
    assert.equal(fillPage(edited).html, fillPage(tag('chips="6"')).html);
    const own = tag('', '<div slot="fallback"><p>Mine</p></div>');
    assert.deepEqual(fillPage(own), { html: own, filled: 0, problems: [] });
  });

  it('keeps what an author has added beside its own', () => {
    const added = (chips) => fillPage(tag(`chips="${chips}"`)).html.replace('</div></div>', '</div><p>Mine</p></div>');
    assert.equal(fillPage(added(5).replace('chips="5"', 'chips="6"')).html, added(6));
  });

  it('comes after the heading, and says no caption twice', () => {
    const { html } = fillPage(tag(FIGURE, '<h3 slot="heading">Watch</h3><p slot="step-1">Ouch</p>'));
    assert.deepEqual(
      [...bodyOf(html).firstChild.children].map(({ slot }) => slot),
      ['heading', 'fallback', 'fallback', 'step-1'],
    );
    assert.equal(html.split('Ouch').length, 2);
  });

  it('says which move each caption is about, in any order, and once for a caption in two parts', () => {
    const captions =
      '<p slot="step-2">Two</p><p slot="step-0">Look</p>\n<p slot="step-1">One</p><p slot="step-1">More</p>';
    const { children } = bodyOf(fillPage(tag(FIGURE, captions)).html).firstChild;
    assert.deepEqual(
      [...children].slice(1).map(({ textContent }) => textContent),
      ['Move 2 of 2', 'Two', 'At the start', 'Look', 'Move 1 of 2', 'One', 'More'],
    );
    const inLine = fillPage(`<p lang="de">${tag(FIGURE, '<span slot="step-1">Eins</span>')}</p>`).html;
    assert.match(bodyOf(inLine).querySelector('p > help-your-neighbor').textContent, /Zug 1 von 2 Eins$/);
  });

  it('keeps those labels in step with the captions', () => {
    const [one, two] = ['<p slot="step-1">One</p>', '<p slot="step-2">Two</p>'];
    const { html } = fillPage(tag(FIGURE, one + two));
    assert.equal(fillPage(html.replace(one, '')).html, fillPage(tag(FIGURE, two)).html);
    assert.equal(fillPage(html.replace(two, '').replace(one, two)).html, fillPage(tag(FIGURE, two)).html);
  });

  it('puts in only ASCII, which reads rightly in a Latin-1 page and as XML', () => {
    const inside = (name) => `${tag(`lang="de" ${FIGURE} players="${name}, Leo"`, '<span slot="step-1">A</span>')}`;
    for (const around of ['div', 'p']) {
      const { html } = fillPage(`<${around}>${inside('Zo&#235;&#128512;')}</${around}>`);
      assert.match(html, /^[\n -~]+$/);
      const asLatin = new JSDOM(Buffer.from(html), { contentType: 'text/html; charset=iso-8859-1' });
      const asXml = new JSDOM(html, { contentType: 'application/xml' });
      for (const { window } of [asLatin, asXml])
        assert.match(window.document.documentElement.textContent, /Zwei Würfel.*Zoë😀/s);
    }
    const odd = plainHtml('help-your-neighbor', { mode: 'figure', players: '["A\\u0001\\ud800\\uffff", "Leo"]' });
    assert.match(new JSDOM(odd, { contentType: 'application/xml' }).window.document.documentElement.textContent, /Leo/);
  });

  it('writes lines for a tag in a paragraph, which a table would end', () => {
    const body = bodyOf(fillPage('<p><help-your-neighbor-odds></help-your-neighbor-odds></p>').html);
    assert.equal(body.querySelector('p > help-your-neighbor-odds > [slot=fallback]').textContent, body.textContent);
    assert.match(body.textContent, /Roll: 7 · Throws: 6\+1.* · Ways: 6 · Chance: 16.7%/);
  });

  it("writes lines between a table's cells too, and a table in a cell", () => {
    const body = bodyOf(fillPage(`<table><tr>${tag(FIGURE)}<td>${tag(FIGURE)}</td></tr></table>${tag(FIGURE)}`).html);
    assert.deepEqual(
      [...body.querySelectorAll('help-your-neighbor > [slot=fallback]')].map(({ localName }) => localName),
      ['span', 'div', 'div'],
    );
  });

  it('links to a permalink from a paragraph too, but not from inside a link', () => {
    const linksIn = (around) =>
      bodyOf(fillPage(`<${around}>${tag('permalink="/rules"')}</${around}>`).html).querySelectorAll('[href="/rules"]');
    assert.deepEqual([linksIn('p').length, linksIn('a').length], [1, 0]);
  });

  it('finds no tag that a browser would not', () => {
    const page = `<!-- ${tag()} --><script>'${tag()}'</script><textarea>${tag()}</textarea><template>${tag()}</template><svg>${tag()}</svg>`;
    assert.deepEqual(fillPage(page), { html: page, filled: 0, problems: [] });
  });

  it('reports a tag that is misspelt, or that Markdown made into text, and not one in a code sample', () => {
    const escaped = '&lt;help-your-neighbor players=“Mia, Leo”&gt;';
    const page = `<help-your-nieghbor></help-your-nieghbor>\n<p>${escaped}</p>\n<p><code>${escaped}</code></p>`;
    const [misspelt, asText, ...others] = fillPage(page).problems;
    assert.equal(misspelt.message, 'There is no tag <help-your-nieghbor>. Did you mean "help-your-neighbor"?');
    assert.match(`${asText.line} ${asText.message}`, /^2 A tag shows here as text/);
    assert.deepEqual(others, []);
  });

  it('says where each problem is, and fills only the tags that show what was meant', () => {
    const page = [
      tag('players="3"\n  chips="100"'),
      tag(FIGURE, '<p slot="step1">A slip</p>'),
      `<p>${tag(FIGURE, '<p slot="step-1">Cut</p>')}</p>`,
      '<help-your-neighbor />',
    ].join('\r\n');
    const { filled, problems } = fillPage(page);
    assert.equal(filled, 1);
    assert.deepEqual(
      problems.map(({ line, column }) => `${line}:${column}`),
      ['2:3', '3:54', '4:4', '5:1'],
    );
    [/^chips must be/, /"step-1"/, /line of its own/, /self-closing/].forEach((words, index) =>
      assert.match(problems[index].message, words),
    );
  });

  it('twice is the same as once, and changes no byte outside the tags', () => {
    const ours = fc.constantFrom(
      tag(),
      tag(FIGURE, '\r\n<h2 slot=heading>é</h2><p slot="step-2">😀</p>\r\n'),
      tag("lang=ar VARIANT='counters'", '<br>'),
      tag('chips="many"'),
      tag('permalink="/rules"'),
      tag('', tag()),
      '<HELP-YOUR-NEIGHBOUR-ODDS\n></HELP-YOUR-NEIGHBOUR-ODDS\n>',
      '<help-your-neighbor/>',
    );
    const names = [
      'p',
      'div',
      'b',
      'a',
      'li',
      'ul',
      'h1',
      'table',
      'tr',
      'td',
      'button',
      'select',
      'svg',
      'script',
      'noscript',
    ];
    const others = fc.constantFrom(
      ...names.flatMap((name) => [`<${name}>`, `</${name}>`]),
      '<!--',
      '-->',
      '\r\n',
      '\ufeff',
      '<!doctype html>',
      '&amp',
      '😀',
      '$&',
    );
    const pages = fc.array(fc.oneof(ours, others, others, fc.string({ unit: 'binary', maxLength: 4 })), {
      maxLength: 14,
    });
    fc.assert(
      fc.property(pages, (pieces) => {
        const page = pieces.join('');
        const { html, filled } = fillPage(page);
        assert.equal(fillPage(html).html, html);
        assert.equal(html.replace(PLAIN, '').replace(LABEL, ''), page);
        assert.equal(html.match(PLAIN)?.length ?? 0, filled);
      }),
      { seed: 22, numRuns: 3000 },
    );
  });
});
