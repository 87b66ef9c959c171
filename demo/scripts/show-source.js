// Shows the very HTML that the page runs, so that the two cannot drift apart. It reads the page's source, because
// scripts have changed the live document by now.
const page = await (await fetch(location.pathname)).text();
// The build puts these in, and an author need not write them.
const source = page.replaceAll(
  /<div slot="fallback"><div data-plain.*?<\/div><\/div>|<p slot="fallback" data-plain.*?<\/p>/gs,
  '',
);

for (const block of document.querySelectorAll('[data-source]')) {
  const name = block.dataset.source;
  const [, indent, sample] = source.match(new RegExp(`( *)<!-- ${name} -->\\s*(.*?)\\s*<!-- /${name} -->`, 's'));
  block.textContent = sample.replaceAll(`\n${indent}`, '\n');
}
