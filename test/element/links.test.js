import { expect } from '@open-wc/testing';
import sinon from 'sinon';
import '../../dist/locales/de.js';
import { STEPPED, all, click, mount, ofType, part, parts, textOf, until } from '../support/table.js';

const here = location.href;
afterEach(() => history.replaceState(null, '', here));

async function played(attributes = '') {
  const { table, parent } = await mount(`id="t" save="none" ${STEPPED} ${attributes}`);
  await table.roll();
  parent.remove();
  return table;
}

function arriveAt(fragment, parentAttributes) {
  history.replaceState(null, '', fragment);
  return mount(`id="t" ${STEPPED}`, parentAttributes);
}

describe('a link that a chat or mail program has touched', () => {
  for (const pattern of [
    '#hyn-t=CODE.',
    '#hyn-t=CODE)',
    '#hyn-t=CODE).%20',
    '#hyn-t=CODE?utm_source=chat',
    '#hyn-t=CODE&utm_source=chat',
    '#hyn-t%3DCODE',
    '#hyn-t%3dCODE?utm_source=chat',
    '#/rules?hyn-t=CODE&utm_source=chat',
    '#characters%3Dowl-pig%26hyn-t%3DCODE',
  ]) {
    it(`opens as ${pattern}`, async () => {
      const { code, state } = await played();
      const { table } = await arriveAt(pattern.replace('CODE', code));
      expect(table.state).to.eql(state);
      expect(parts(table, 'notice')).to.eql([]);
    });
  }

  it("gets one sentence in the page's language if it is cut short, and the table plays", async () => {
    const { code } = await played();
    const { table, heard } = await arriveAt(`#hyn-t=${code.slice(0, -9)}`, 'lang="de"');
    expect(parts(table, 'notice').map(textOf)).to.eql([
      'Dieser Link ist beschädigt oder unvollständig, darum lässt sich sein Spiel nicht öffnen.',
    ]);
    expect(ofType(heard, 'configerror')[0]).to.include({ attribute: 'game' });
    await table.roll();
    expect(table.state.rolls).to.equal(1);
  });

  it('is no longer complained of after Back to a sound one', async () => {
    const { code } = await played();
    const { table } = await arriveAt(`#hyn-t=${code}`);
    for (const [fragment, notices] of [
      ['#hyn-t=hyn1-', 1],
      [`#hyn-t=${code}`, 0],
    ]) {
      history.replaceState(null, '', fragment);
      dispatchEvent(new Event('hashchange'));
      await table.updateComplete;
      expect(parts(table, 'notice')).to.have.length(notices);
    }
  });
});

it('a link brings the characters that its players chose, and they are saved with its game', async () => {
  const animals = (table) =>
    all(table, '[part~=seat] .character').map(({ firstElementChild }) => firstElementChild.outerHTML);
  const copy = sinon.stub(navigator.clipboard, 'writeText').resolves();
  const sender = await mount(`id="t" save="none" panels="all" open="settings" ${STEPPED}`);
  const usual = animals(sender.table);
  for (const name of ['Fox: change character', 'Start this game', 'Copy link']) await click(sender.table, name);
  await until(() => copy.called);
  sender.parent.remove();

  const friend = await arriveAt(copy.firstCall.args[0]);
  expect(animals(friend.table)).to.eql(animals(sender.table)).and.not.eql(usual);
  await friend.table.roll();
  friend.parent.remove();
  const { table } = await arriveAt(here);
  expect(textOf(part(table, 'button'))).to.equal('Continue');
  await click(table, 'Continue');
  expect(animals(table)).to.eql(animals(sender.table));
});
