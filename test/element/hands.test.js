import { expect } from '@open-wc/testing';
import { all, click, control, mountOdds, parts, textOf } from '../support/table.js';

const namesIn = (figure) => all(figure, '.head > :first-child').map(textOf);

describe('a chart of hands', () => {
  it('shows the names that its author gave', async () => {
    expect(namesIn((await mountOdds('show="hands" players="Cara, You"')).figure)).to.eql(['Cara', 'You']);
  });

  it('numbers up to twelve loose hands', async () => {
    const hands = '2 / 3 / 4 / 5 / 6 / 7 / 8 / 9 / 10 / 11 / 12 / 2 12';
    const { figure } = await mountOdds(`show="hands" hands="${hands}"`);
    expect(namesIn(figure)).to.eql(hands.split('/').map((_, index) => `Hand ${index + 1}`));
    expect(textOf(all(figure, 'tbody').at(-1))).to.match(/5\.6% ?18 ?180$/);
    expect(textOf(parts((await mountOdds(`show="hands" hands="${hands} / 3"`)).figure, 'notice')[0])).to.contain(
      '1 to 12',
    );
  });

  it('does not stretch one or two', async () => {
    for (const hands of ['7', '7 / 2 3 12'])
      expect((await mountOdds(`show="hands" hands="${hands}"`)).figure.offsetHeight).to.be.below(300);
  });
});

describe('an editable deal', () => {
  const EDITABLE = 'show="hands" editable players="Mia, Leo" hands="7 / 2 3 4 5 6 8 9 10 11 12"';

  it('puts a number down at Escape, and gives it the focus', async () => {
    const { figure } = await mountOdds(EDITABLE);
    await click(figure, 'Move 2');
    control(figure, 'Give 2 to Mia').focus();
    figure.shadowRoot.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true }));
    await figure.updateComplete;
    expect(parts(figure, 'lit')).to.eql([]);
    expect(figure.shadowRoot.activeElement).to.equal(control(figure, 'Move 2'));
  });

  it("says why a hand's last number cannot move, on screen and aloud", async () => {
    const { figure } = await mountOdds(EDITABLE);
    await click(figure, 'Move 7');
    expect(parts(figure, 'lit')).to.eql([]);
    expect(all(figure, '.editing p').map(textOf)).to.eql(
      Array(2).fill('A hand must keep one number. Give it another first.'),
    );
  });

  it('tells the page of a move', async () => {
    const { figure } = await mountOdds(EDITABLE);
    const heard = [];
    figure.addEventListener('handschange', ({ detail }) => heard.push(detail.hands[0]));
    for (const name of ['Move 2', 'Give 2 to Mia', 'Reset']) await click(figure, name);
    expect(heard).to.eql([[2, 7], [7]]);
  });
});
