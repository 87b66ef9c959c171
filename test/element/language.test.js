import { expect } from '@open-wc/testing';
import sinon from 'sinon';
import { addMessages } from '../../dist/help-your-neighbor.js';
import { english } from '../../dist/lib/text/messages/en.js';
import { createFormat } from '../../dist/lib/text/format.js';
import { HANDS, STAGED, all, message, mount, nextEvent, nextTask, part, textOf } from '../support/table.js';

const button = (table) => textOf(part(table, 'button'));
const plain = (text) => text.replace(/[\u2066-\u2069]/g, '');

/** Every key, with those of groups and the lengths of lists. */
const shapeOf = (value) =>
  typeof value === 'object'
    ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, shapeOf(item)]))
    : typeof value;

describe('languages', () => {
  for (const [code, roll, sentence] of [
    ['de', 'Würfeln', 'Du würfelst 8. Anna hat die 8 und zahlt einen Chip.'],
    ['es', 'Tirar', 'Tú sacas 8. Ana tiene el 8 y paga una ficha.'],
    ['fr', 'Lancer', 'Vous faites 8. Anna a le 8 et paie un jeton.'],
    ['pt', 'Jogar', 'Você tirou 8. Ana tem o 8 e paga uma ficha.'],
    ['it', 'Tira', 'Hai fatto 8. Anna ha l’8 e paga un gettone.'],
    ['nl', 'Gooien', 'Jij gooit 8. Anna heeft de 8 en betaalt een fiche.'],
    ['zh', '掷骰子', '你掷出了8。安安有8点，出1个筹码。'],
    ['ja', 'ふる', 'あなたの出目は8。8を持つあおいがチップ1枚を払います。'],
    [
      'ar',
      'ارمِ',
      `رميتك: ${createFormat('ar').number(8)}. الرقم ${createFormat('ar').number(8)} عند سلمى: قطعة واحدة إلى الوعاء.`,
    ],
  ]) {
    it(`${code} takes over when its module loads, in mid-game, and has every message`, async () => {
      const { table } = await mount(`${STAGED} lang="${code}"`);
      await table.roll([3, 5]);
      expect(button(table)).to.equal('Roll');
      expect(part(table, 'table').lang).to.equal('en');
      const { default: translation } = await import(`../../dist/locales/${code}.js`);
      await table.updateComplete;
      expect(button(table)).to.eql(roll);
      expect(plain(message(table))).to.eql(sentence);
      expect(part(table, 'table').lang).to.eql(code);
      // A notice is in English throughout, so no language has the words that lead it.
      const shape = { ...shapeOf(translation(createFormat(code))), ignored: 'function' };
      expect(shape).to.eql(shapeOf(english(createFormat('en'))));
    });

    it(`${code} tells whole games with no gaps`, async () => {
      await import(`../../dist/locales/${code}.js`);
      for (const game of [
        'variant="pay-roller" chips="2"',
        'rules="seven-turns-back roll-again helped-rolls" players="2"',
        'rules="pass-the-pot" chips="4" deal="draft" first="highest-roll"',
        'variant="reverse" chips="2"',
      ]) {
        const { table } = await mount(`${game} lang="${code}" seed="words" speed="instant" autoplay`);
        await nextEvent(table, 'win');
        table.open = 'log';
        await table.updateComplete;
        expect(textOf(table.shadowRoot)).not.to.match(/undefined|NaN|object|#|\b(the|rolled|chips?)\b/);
      }
    });
  }

  it('give Simplified Chinese to zh-CN and zh-SG, and not to zh-TW or zh-HK', async () => {
    await import('../../dist/locales/zh.js');
    for (const lang of ['zh-CN', 'zh-SG', 'zh-Hans'])
      expect(button((await mount(`lang="${lang}"`)).table), lang).to.equal('掷骰子');
    for (const lang of ['zh-TW', 'zh-HK', 'zh-Hant'])
      expect(button((await mount(`lang="${lang}"`)).table), lang).to.equal('Roll');
  });

  it('write no chips as a plural in Portuguese, in Brazil as in Portugal', async () => {
    const { default: portuguese } = await import('../../dist/locales/pt.js');
    for (const tag of ['pt-BR', 'pt-PT'])
      expect([0, 1, 2].map(portuguese(createFormat(tag)).chips), tag).to.eql(['0 fichas', '1 ficha', '2 fichas']);
  });

  it('are inherited across shadow roots, and follow a live change', async () => {
    await import('../../dist/locales/de.js');
    const { table, parent } = await mount('', 'lang="de-AT"');
    parent.attachShadow({ mode: 'open' }).append(table);
    await table.updateComplete;
    const { state } = table;
    expect(button(table)).to.equal('Würfeln');
    parent.lang = 'en-GB';
    await nextTask();
    expect(part(table, 'table').getAttribute('aria-label')).to.equal('Help Your Neighbour');
    table.lang = 'de_DE';
    await nextTask();
    expect(button(table)).to.equal('Würfeln');
    expect(table.state).to.equal(state);
  });

  it('fall back on English for a tag that is unknown or malformed', async () => {
    for (const lang of ['tlh', 'not a tag!', ''])
      expect(button((await mount(`lang="${lang}"`)).table)).to.equal('Roll');
  });

  it('let an author change one phrase, or add a language', async () => {
    const { table } = await mount('lang="en-NZ"');
    addMessages('en-NZ', { roll: 'Chuck', speed: undefined, speeds: { slow: 'Cruisy' } });
    addMessages('pl', ({ plural }) => ({
      chips: (count) => plural(count, { one: '# żeton', few: '# żetony', other: '# żetonów' }),
    }));
    await table.updateComplete;
    expect([button(table), ...all(table, 'option').slice(0, 2).map(textOf)]).to.eql(['Chuck', 'Cruisy', 'Normal']);
    expect(textOf(part(table, 'controls'))).to.contain('Speed');
    const polish = await mount('lang="pl" chips="1 3 5" players="3"');
    expect(all(polish.table, '.holding').map((chips) => chips.getAttribute('aria-label'))).to.eql([
      '1 żeton',
      '3 żetony',
      '5 żetonów',
    ]);
  });

  for (const [code, lang, dir] of [
    ['tl', 'tl', ''],
    ['iw', 'he', 'rtl'],
    ['pt_BR', 'pt-BR', ''],
    ['zh-Hant', 'zh-TW', ''],
    ['ckb', 'ckb', 'rtl'],
    ['dv', 'dv', 'rtl'],
  ]) {
    it(`find messages added for ${code} when lang is ${lang}, with their direction`, async () => {
      addMessages(code, { roll: code });
      const { table } = await mount(`lang="${lang}"`);
      expect(button(table)).to.equal(code);
      expect(part(table, 'table').dir).to.equal(dir);
    });
  }

  it('keep a private-use tag to itself', async () => {
    addMessages('en-x-kids', { roll: 'Go' });
    expect(button((await mount('lang="en-x-kids"')).table)).to.equal('Go');
    expect(button((await mount('lang="en"')).table)).to.equal('Roll');
  });

  it('keep one script or region from another', async () => {
    for (const code of ['sr-Latn', 'sv_FI']) addMessages(code, { roll: code });
    for (const lang of ['sr-RS', 'sv-SE']) expect(button((await mount(`lang="${lang}"`)).table)).to.equal('Roll');
  });

  it('refuse a phrase of the wrong kind by name, survive one that throws, and keep the rest', async () => {
    const warn = sinon.stub(console, 'warn');
    addMessages('en-AU', { rolled: 'Rolled', speeds: { slow: 7 }, roll: 'Chuck', ownsAndPays: (who) => who.no.such });
    addMessages('en-AU', () => JSON.parse('{'));
    const { table } = await mount(`${STAGED} lang="en-AU"`);
    await table.roll([3, 5]);
    expect(message(table)).to.equal('You rolled 8. Ana owns 8 and pays a chip.');
    expect(button(table)).to.equal('Chuck');
    expect(warn.args.map(([warning]) => /message (\S+)/.exec(warning)[1])).to.have.members([
      'speeds.slow',
      'rolled',
      'source',
      'ownsAndPays',
    ]);
  });

  it('write Egyptian Arabic in one kind of digit, with bars that fill from the right', async () => {
    await import('../../dist/locales/ar.js');
    const { table } = await mount(`${STAGED} lang="ar-EG" open="rules" variant="two-dice"`);
    await table.roll([3, 5]);
    expect(textOf(table.shadowRoot)).not.to.match(/[0-9]/);
    table.open = 'odds';
    await table.updateComplete;
    expect(getComputedStyle(all(table, '.bar')[0], '::before').right).to.equal('0px');
  });

  it('let no name turn a sentence round, or pile accents over other lines', async () => {
    const { table } = await mount(`players="\u202eMia, Z${'\u0301'.repeat(30)}oe" ${STAGED.replace(HANDS, '')}`);
    await table.roll();
    expect(textOf(table.shadowRoot))
      .to.contain('Mia rolled')
      .and.not.match(/\u202e|\p{M}{4}/u);
    expect(table.state.seats[0].name).to.equal('\u202eMia');
  });

  it('write plain English as Intl would', () => {
    for (const tag of ['en', 'en-US', 'en-GB']) {
      const format = createFormat(tag);
      const lists = new Intl.ListFormat(tag === 'en' ? 'en-GB' : tag);
      for (const items of [[], ['a'], ['a', 'b'], ['a', 'b', 'c']])
        expect(format.list(items)).to.equal(lists.format(items));
      for (let count = 0; count <= 1080; count++) {
        expect(format.number(count)).to.equal(count.toLocaleString(tag));
        expect(format.percent(count / 1080)).to.equal((count / 1080).toLocaleString(tag, { style: 'percent' }));
      }
      const asIntl = [
        [format.number, { maximumFractionDigits: 1 }],
        [format.decimal, { minimumFractionDigits: 1, maximumFractionDigits: 1 }],
        [format.percent, { style: 'percent' }],
        [(share) => format.percent(share, 1), { style: 'percent', minimumFractionDigits: 1 }],
      ];
      const values = [
        -0,
        -1.5,
        998.96,
        999.96,
        1234567,
        1e21,
        NaN,
        ...Array.from({ length: 4400 }, (_, index) => index / 4000),
      ];
      for (const [write, options] of asIntl) {
        const { format: expected } = new Intl.NumberFormat(tag, options);
        for (const value of values) expect(write(value), `${value}`).to.equal(expected(value));
      }
    }
  });

  it('agree in English with who pays, and how many', async () => {
    const { table } = await mount(`${STAGED} rules="doubles-pay-double pay-roller"`);
    await table.roll([4, 4]);
    expect(message(table)).to.equal('You rolled 8. Ana owns 8 and pays you 2 chips.');
    await table.roll([3, 4]);
    expect(message(table)).to.equal('Ana rolled 7. You own 7 and pay Ana a chip.');
  });
});
