// One whole game by ear, through a real screen reader.
import assert from 'node:assert/strict';
import { after, it } from 'node:test';
import { ORCA_BROWSER, startOrca } from '../support/orca.js';
import { useSite } from '../support/page-suite.js';
import { tag } from '../support/site.js';

const orca = await startOrca();
after(() => orca.stop());
const site = await useSite('.', ORCA_BROWSER);

const hear = (key, awaited) => {
  orca.press(key);
  return orca.listen(awaited);
};

it('Orca reads the table, each move once, whose turn it is and who won', async () => {
  const game =
    'players="Mia, Leo" humans="all" chips="2" hands="2 3 4 5 7 / 6 8 9 10 11 12" dice="1+2, 4+4, 3+4" speed="fast"';
  await site.open(`<h1>Rules</h1>${tag(game)}<p>The end.</p>`, { viewport: null });
  orca.focusWindow('A page');
  await orca.listen(/Rules heading/);

  assert.deepEqual(await hear('Tab', /Roll/), ['Help Your Neighbor panel.', 'Mia’s turn panel.', 'Roll push button.']);
  for (const move of [
    'Mia rolled 3. Mia owns 3 and pays a chip. Leo’s turn',
    'Leo rolled 8. Leo owns 8 and pays a chip. Mia’s turn',
    'Mia rolled 7. Mia owns 7 and pays a chip. Mia wins the pot of 3 chips!',
  ]) {
    const heard = await hear('space', /rolled/);
    assert.deepEqual(
      heard.filter((line) => !line.startsWith('Play again')),
      [move],
    );
  }

  const lines = await hear('ctrl+Home', /Rules/);
  while (lines.at(-1) !== 'The end.') lines.push(...(await hear('Down')));
  const page = lines.join('\n');
  assert.match(
    page,
    /Mia panel\.[^]*Owns 2, 3, 4, 5 and 7 image\.\n0 chips[^]*Leo panel\.[^]*Owns 6, 8, 9, 10, 11 and 12 image\.\n1 chip/,
  );
  assert.match(page, /Mia wins the pot of 3 chips![^]*Play again push button/);
  assert.equal(page.match(/rolled/g).length, 1, 'only the last move is left to read');
  assert.doesNotMatch(page, /Person/);
});
