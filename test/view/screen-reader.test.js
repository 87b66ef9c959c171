import { expect } from '@open-wc/testing';
import { HANDS, all, mount, nextEvent, part, parts, textOf, until, useClock } from '../support/table.js';

const spoken = (table) => all(table, '[aria-live] > *').map(textOf);

describe('a screen reader', () => {
  it('hears nothing on load, then each throw once, and when it is its turn', async () => {
    const { table } = await mount(`${HANDS} players="4" dice="3+5, 1+4, 1+1, 3+4" speed="instant" open="log"`);
    expect(spoken(table)).to.eql([]);
    await table.roll();
    await until(() => table.state.rolls === 4);
    table.theme = 'dark';
    await table.updateComplete;
    expect(all(table, '[aria-live], [role=status], [role=log], [role=alert]')).to.have.length(1);
    expect(spoken(table)).to.eql([
      'You rolled 8. Ana owns 8 and pays a chip.',
      'Ana rolled 5. Ben owns 5 and pays a chip.',
      'Ben rolled 2. Cara owns 2 and pays a chip.',
      'Cara rolled 7. You own 7 and pay a chip. Your turn',
    ]);
  });

  it('hears only the ending during auto-play', async () => {
    const { table } = await mount('speed="instant" autoplay');
    await nextEvent(table, 'win');
    expect(spoken(table)).to.have.length(1);
    expect(spoken(table)[0]).to.match(/wins? the pot of \d+ chips!$/);
  });

  it('finds no old moves lying after the controls', async () => {
    const clock = useClock();
    const { table } = await mount('humans="all" speed="instant"');
    await table.roll();
    expect(spoken(table)).to.have.length(1);
    await clock.tick(3000);
    expect(spoken(table)).to.eql([]);
  });

  it('hears whose turn it is on the way to the button, and in a lane only the name', async () => {
    const { table } = await mount('players="Mia, Leo" humans="all" variant="cards"');
    expect(part(table, 'controls').getAttribute('aria-label')).to.equal('Mia’s turn');
    const heard = all(table, '.sitter > :not([aria-hidden=true])');
    expect(heard.map(textOf)).to.eql(['Mia', 'Leo']);
  });

  it('meets a Claim button only when there is something to claim', async () => {
    const { table } = await mount('variant="claim" players="2" humans="all" speed="instant"');
    const reachable = () => parts(table, 'claim').map(({ tabIndex }) => tabIndex === 0);
    expect(reachable()).to.eql([false, false]);
    await table.roll([5, 6]);
    expect(reachable()).to.eql([false, true]);
  });

  it('can read every seat', async () => {
    const { table } = await mount(`${HANDS} chips="1 2 3 8"`);
    const seat = parts(table, 'seat')[3];
    const labels = [seat, ...seat.querySelectorAll('[aria-label]')].map((element) =>
      element.getAttribute('aria-label'),
    );
    expect(labels).to.eql(['Cara', 'Computer', 'Owns 2 and 9', '8 chips']);
    expect(textOf(seat)).to.match(/14% ?of rolls/);
  });
});
