import { expect } from '@open-wc/testing';
import {
  click,
  control,
  isReady,
  message,
  mount,
  nextEvent,
  nextTask,
  ofType,
  outcomeOf,
  part,
  parts,
  tap,
  textOf,
  until,
} from '../support/table.js';

const THREE_DOWN = 'variant="seven-turns-back" hands="3 4 5 8 9 10 J / 2 Q" speed="instant"';

describe('a 7 that turns a card back', () => {
  it("offers the roller's face-down cards with their ways, and the best on the main button", async () => {
    const { table, heard } = await mount(`${THREE_DOWN} humans="all"`);
    await table.roll([3, 4]);
    expect(message(table)).to.equal('You rolled 7. You must turn a card back up.');
    expect(parts(table, 'pick').map((card) => card.getAttribute('aria-label'))).to.eql([
      '2: 1 way',
      '6: 5 ways',
      'Q: 1 way',
    ]);
    expect(textOf(part(table, 'button'))).to.equal('Pick 6');
    await click(table, 'Q: 1 way');
    expect(heard.slice(-2)).to.eql([
      { type: 'uncover', seat: 0, name: 'You', number: 12, left: 8 },
      { type: 'turn', seat: 1, name: 'Ana' },
    ]);
    expect(message(table)).to.equal('You turn the Q back up.');
  });

  it("refuses throws that were queued behind a person's choice", async () => {
    const { table } = await mount(THREE_DOWN);
    expect(await Promise.all([table.roll([3, 4]), table.roll()].map(outcomeOf))).to.eql(['resolved', 'wrong-phase']);
    expect(table.state.phase).to.equal('choosing');
  });

  for (const who of ['humans="0"', 'autoplay']) {
    it(`is chosen without a press under ${who}`, async () => {
      const { table } = await mount(`${THREE_DOWN} ${who}`);
      table.roll([3, 4]);
      expect(await nextEvent(table, 'uncover')).to.include({ seat: 0, number: 6 });
    });
  }

  it('is played through a whole game by clicks, choosing cards', async () => {
    const { table, heard } = await mount(
      'rules="seven-turns-back roll-again helped-rolls" players="2" speed="instant" seed="cards"',
    );
    const chosen = [];
    await until(
      () => table.state.phase === 'over',
      async () => {
        const card = parts(table, 'pick').find(isReady);
        if (card) chosen.push(parseInt(card.getAttribute('aria-label')));
        tap(card ?? part(table, 'button'));
        await nextTask();
      },
    );
    const turnedBack = ofType(heard, 'uncover').flatMap(({ seat, number }) => (seat === 0 ? number : []));
    expect(chosen.length).to.be.above(1);
    expect(turnedBack).to.include.members(chosen);
    expect(ofType(heard, 'win')).to.have.length(1);
  });
});

describe('dice that do not simply go round', () => {
  it('are told, with the reason', async () => {
    const { table } = await mount('rules="roll-again helped-rolls" hands="4 5 / 2 / 4 9" humans="all" speed="instant"');
    await table.roll([2, 2]);
    expect(message(table)).to.equal('You rolled 4. You turn down the 4. So you roll again.');
    await table.roll([2, 2]);
    expect(message(table)).to.equal('You rolled 4. That helps Ben: the 4 turns down. So Ben gets the dice.');
    expect(part(table, 'current').getAttribute('aria-label')).to.equal('Ben');
    await table.roll([4, 5]);
    expect(message(table)).not.to.contain('again');
  });
});

describe("the card game's house rules", () => {
  it('are told in the Rules panel, in place of what they change', async () => {
    const { table } = await mount('rules="seven-turns-back roll-again helped-rolls" open="rules"');
    expect(textOf(part(table, 'panel')))
      .to.contain('back up')
      .and.contain('roll again')
      .and.contain('rolls next')
      .and.not.contain('A 7 costs the roller');
  });

  it('can be chosen in Settings', async () => {
    const { table } = await mount('variant="cards" panels="all" open="settings"');
    for (const name of ['Seven turns back', 'Roll again']) await click(table, name);
    expect(control(table, 'Keep the seven').disabled).to.equal(true);
    await click(table, 'Start this game');
    expect(table.state.setup.rules).to.eql(['seven-turns-back', 'roll-again']);
  });
});
