import { describe, it } from 'node:test';
import { expect } from 'chai';
import { createGame, createRandom, play } from '../../dist/lib/engine/index.js';
import { EVERY_GAME, randomAction, sum } from '../support/games.js';

const json = JSON.stringify;
const piecesIn = ({ pot, seats }) => pot + sum(seats.map(({ chips, potted }) => chips + potted));
const holdings = ({ pot, seats }) => ({
  pot,
  seats: seats.map(({ numbers, chips, potted, left }) => ({ numbers, chips, potted, left })),
});

/** Works out the holdings after a move from its events alone. */
function replay(state, events) {
  const table = structuredClone(holdings(state));
  for (const event of events) {
    const { type, amount, to, number } = event;
    const seat = table.seats[event.seat];
    if (type === 'pay') {
      seat[to === 'hand' ? 'potted' : 'chips'] -= amount;
      if (event.reason === 'number') seat.left -= amount;
      if (to === 'pot') table.pot += amount;
      if (to === 'own-pot') seat.potted += amount;
      if (to === 'hand') seat.chips += amount;
      if (to === 'roller') table.seats[event.roller].left = table.seats[event.roller].chips += amount;
      expect(amount).to.be.above(0);
      expect(event.pot).to.equal(table.pot);
    } else if (type === 'take') {
      table.pot -= amount;
      seat.potted += amount;
      seat.left = Math.max(0, seat.left - amount);
    } else if (type === 'cover') {
      seat.numbers = seat.numbers.filter((card) => card !== number);
      seat.left--;
    } else if (type === 'pick' || type === 'uncover') {
      if (type === 'uncover') seat.left++;
      seat.numbers = [...seat.numbers, number].sort((a, b) => a - b);
    } else if (type === 'win') {
      table.pot -= event.pot;
      for (const winner of event.winners) table.seats[winner.seat].chips += winner.prize;
    }
    if ('left' in event) expect(event.left).to.equal(seat.left);
  }
  return table;
}

function checkGame(options, random) {
  let state = createGame(options, random);
  const pieces = piecesIn(state);
  for (let moves = 0; state.phase !== 'over'; moves++) {
    expect(moves, 'the game ends').to.be.below(5000);
    const action = randomAction(state, random);
    const before = json(state);
    const move = play(state, action);
    expect(json(state), 'play leaves its input alone').to.equal(before);
    expect(json(play(JSON.parse(before), action)), 'a state plays on from JSON').to.equal(json(move));
    expect(piecesIn(move.state), 'no chip is made or lost').to.equal(pieces);
    expect(json(holdings(move.state)), 'nobody is in debt').not.to.contain('-');
    expect(json(replay(state, move.events)), 'the events account for every change').to.equal(
      json(holdings(move.state)),
    );
    if (action.type === 'roll') {
      const order =
        move.state.phase === 'choosing' ? /^roll$/ : /^roll( miss)*( take)?( cover| uncover)?( pay)* (win|turn)$/;
      expect(move.events.map(({ type }) => type).join(' ')).to.match(order);
    }
    state = move.state;
  }
  expect(state.winners.length).to.be.above(0);
}

describe('every game keeps the common rules', () => {
  for (const game of EVERY_GAME) {
    it(`${[game.variant, ...game.rules].join(' + ')}, for 2 to 6 seats`, () => {
      for (let players = 2; players <= 6; players++) {
        const random = createRandom(json([game, players]));
        for (const deal of ['balanced', 'random', 'even', 'draft']) {
          const chips = Array.from({ length: players }, () => 1 + random.int(7));
          checkGame(
            {
              ...game,
              players,
              deal,
              chips,
              humans: random.int(players + 1),
              first: 'random',
              ante: 1 + random.int(9),
            },
            random,
          );
        }
      }
    });
  }
});

describe('the default game', () => {
  it('adds one chip to the pot a roll, and takes 10 to 37 rolls', () => {
    const random = createRandom('default games');
    for (let games = 0; games < 300; games++) {
      let state = createGame({ deal: 'random' }, random);
      while (state.phase !== 'over') {
        expect(state.pot).to.equal(state.rolls);
        ({ state } = play(state, { type: 'roll', dice: random.dice(2) }));
      }
      expect(state.rolls).to.be.within(10, 37);
      expect(state.seats[state.winners[0]].chips).to.equal(state.rolls);
    }
  });

  it('keeps a state of the same size over thousands of rolls', () => {
    const random = createRandom('a long game');
    let state = createGame({ rules: ['pay-roller'], deal: 'even', chips: 99 }, random);
    const size = json(state).length;
    while (state.rolls < 3000) ({ state } = play(state, { type: 'roll', dice: random.dice(2) }));
    expect(json(state).length).to.be.within(size - 20, size + 20);
  });
});
