import assert from 'node:assert/strict';
import { it } from 'node:test';
import { DOC_PAGES, examplesIn } from '../support/examples.js';
import { MARKDOWN_RENDERERS, embedsIn, inArticle } from '../support/markdown.js';

for (const [name, render] of Object.entries(MARKDOWN_RENDERERS)) {
  it(`every sample in the manual survives ${name}`, () => {
    for (const sample of DOC_PAGES.flatMap((page) => examplesIn(page, 'html'))) {
      assert.notDeepEqual(embedsIn(sample), [], sample);
      assert.deepEqual(embedsIn(render(inArticle(sample))), embedsIn(sample));
    }
  });
}
