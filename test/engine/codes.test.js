import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { seal, unseal } from '../../dist/lib/engine/code/envelope.js';
import { createGame, createRandom, nextRound, odds, play, readCode, writeCode } from '../../dist/lib/engine/index.js';
import { countMoves, keepLatestMoves } from '../../dist/lib/engine/match/match.js';
import { EVERY_GAME, errorOf, randomAction } from '../support/games.js';

/** Plays a whole set at random, and gives the match and its state after every deal and move. */
function* playSet(options, random) {
  const rounds = [];
  for (let state = createGame(options, random); ; state = nextRound(state, random)) {
    const moves = [];
    rounds.push({ start: state, moves });
    yield { match: { rounds }, state };
    while (state.phase !== 'over') {
      moves.push(randomAction(state, random));
      ({ state } = play(state, moves.at(-1)));
      yield { match: { rounds }, state };
    }
    if (state.round === state.setup.rounds) return;
  }
}

const playWhole = (options, seed) => [...playSet(options, createRandom(seed))].at(-1);
const json = JSON.stringify;

describe('a game code', () => {
  for (const game of EVERY_GAME) {
    it(`gives back every position of ${[game.variant, ...game.rules].join(' + ')}, whatever moves are kept`, () => {
      const random = createRandom(json(game));
      for (const deal of ['balanced', 'draft']) {
        const players = 2 + random.int(3);
        const scoring = game.variant === 'counters' ? 'wins' : 'chips';
        const options = { ...game, players, deal, scoring, chips: 3, humans: 2, rounds: 2, first: 'highest-roll' };
        for (const { match, state } of playSet(options, random)) {
          expect(json(readCode(writeCode(match)).state)).to.equal(json(state));
          const shortened = keepLatestMoves(match, random.int(countMoves(match) + 1));
          expect(json(readCode(writeCode(shortened)).state)).to.equal(json(state));
        }
      }
    });
  }

  it('gives back the moves themselves, and the same code again', () => {
    const { match } = playWhole({ variant: 'counters', rules: ['claim'], deal: 'draft', rounds: 2 }, 'moves');
    const code = writeCode(match);
    expect(readCode(code).rounds.map(({ moves }) => moves)).to.eql(match.rounds.map(({ moves }) => moves));
    expect(writeCode(readCode(code))).to.equal(code);
  });

  it('keeps any name whole, and is made of letters and digits', () => {
    const name = fc.string({ unit: 'binary', minLength: 1, maxLength: 39 }).map((text) => `${text}\ud800`);
    fc.assert(
      fc.property(fc.array(name, { minLength: 2, maxLength: 6 }), (players) => {
        const code = writeCode({ rounds: [{ start: createGame({ players }), moves: [] }] });
        expect(code).to.match(/^hyn1-[A-Za-z0-9]+$/);
        expect(readCode(code).state.setup.players).to.eql(players);
      }),
      { seed: 1, numRuns: 100 },
    );
  });

  it('takes under 200 characters for a whole default game', () => {
    for (let seed = 0; seed < 50; seed++) expect(writeCode(playWhole({}, seed).match).length).to.be.below(200);
  });

  for (const [what, options] of [
    ['game', { rules: ['pay-roller'], deal: 'even', players: 2, chips: 99 }],
    [
      'set',
      { variant: 'three-dice', players: [...'ABCDEF'].map((name) => name + '🎲'.repeat(39)), chips: 30, rounds: 99 },
    ],
  ]) {
    it(`of a very long ${what} keeps its position, its scores and its latest moves in 8,000 characters`, () => {
      const { match, state } = playWhole(options, 'very long');
      const code = writeCode(match);
      const opened = readCode(code);
      expect(code.length).to.be.within(6000, 8000);
      expect(countMoves(opened)).to.be.below(countMoves(match));
      expect(opened.state).to.eql(state);
      expect(opened.rounds.at(-1).moves.slice(-20)).to.eql(match.rounds.at(-1).moves.slice(-20));
    });
  }

  it('is not written for a match that could not have happened', () => {
    const start = createGame({ chips: 1, rounds: 2 });
    const roll = { type: 'roll', dice: [1, 1] };
    for (const [match, code] of [
      [null, 'bad-match'],
      [{ rounds: [] }, 'bad-match'],
      [{ rounds: [{ start }] }, 'bad-match'],
      [{ rounds: [{ start: {}, moves: [] }] }, 'bad-state'],
      [{ rounds: [{ start, moves: [{ type: 'roll', dice: [7, 1] }] }] }, 'bad-dice'],
      [{ rounds: [{ start, moves: [roll, roll] }] }, 'wrong-phase'],
      [{ rounds: Array(2).fill({ start, moves: [roll] }) }, 'bad-match'],
      [{ rounds: [{ start, moves: [] }], seed: 'text' }, 'bad-match'],
    ]) {
      expect(errorOf(() => writeCode(match)).code, json(match)).to.equal(code);
    }
  });
});

describe('reading a bad code', () => {
  const codes = EVERY_GAME.map((game, index) => {
    const { match } = playWhole({ ...game, players: 2, chips: 3, rounds: 2, deal: 'draft' }, index);
    return writeCode(index % 2 ? match : keepLatestMoves(match, 5));
  });

  it('says what is wrong with it', () => {
    for (const [code, cause] of [
      [42, 'text'],
      ['chess', 'hyn1-'],
      [codes[0].replace('hyn1', 'hyn2'), 'later format'],
      [codes[0].slice(0, -1), 'cut short'],
      [seal(`${unseal(codes[0])}0000`), 'no legal game'],
    ]) {
      const error = errorOf(() => readCode(code));
      expect(error.code).to.equal('bad-code');
      expect(error.message).to.contain(cause);
    }
  });

  it('refuses every cut, and every changed character', () => {
    const [, code] = codes;
    for (let at = 0; at < code.length; at++) {
      const changed = code.slice(0, at) + (code[at] === '0' ? '1' : '0') + code.slice(at + 1);
      for (const bad of [code.slice(0, at), changed]) expect(errorOf(() => readCode(bad)).code).to.equal('bad-code');
    }
  });

  it('gives a sound position or a coded error, even when a changed body has been sealed again', () => {
    const digits = fc.string({ unit: fc.constantFrom(...'0001123456789AKZjklz-'), maxLength: 3 });
    const edit = fc.record({ at: fc.nat(), removed: fc.nat(2), added: fc.oneof(digits, fc.constant('z'.repeat(400))) });
    let opened = 0;
    fc.assert(
      fc.property(fc.constantFrom(...codes), fc.array(edit, { minLength: 1, maxLength: 2 }), (code, edits) => {
        const body = edits.reduce((text, { at, removed, added }) => {
          const cut = at % text.length;
          return text.slice(0, cut) + added + text.slice(cut + removed);
        }, unseal(code));
        const error = errorOf(() => readCode(seal(body)));
        if (error.code !== 'nothing was thrown') return void expect(error.code).to.equal('bad-code');
        const match = readCode(seal(body));
        expect(readCode(writeCode(match)).state).to.eql(match.state);
        if (match.state.phase === 'over') expect(odds(match.state).rolls).to.equal(0);
        opened++;
      }),
      { seed: 2, numRuns: 10_000 },
    );
    expect(opened).to.be.above(100);
  });
});
