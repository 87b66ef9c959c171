// Shows the very HTML that the page runs, so that the two cannot drift apart. It reads the page's source, because
// scripts have changed the live document by now.

/** The build puts these in, and an author need not write them. */
const PLAIN_VERSIONS = /<div slot="fallback"><div data-plain.*?<\/div><\/div>|<p slot="fallback" data-plain.*?<\/p>/gs;

async function sampleNamed(name) {
  if (location.protocol === 'file:')
    return 'A page that is opened from disk cannot read its own source. Use View Source.';
  const source = (await (await fetch(location.pathname)).text()).replaceAll(PLAIN_VERSIONS, '');
  const [, indent, sample] = source.match(new RegExp(`( *)<!-- ${name} -->\\s*(.*?)\\s*<!-- /${name} -->`, 's'));
  return sample.replaceAll(`\n${indent}`, '\n');
}

for (const block of document.querySelectorAll('[data-source]')) {
  sampleNamed(block.dataset.source).then((sample) => (block.textContent = sample));
}
