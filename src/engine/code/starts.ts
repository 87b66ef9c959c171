// Where each round of a code starts: at its deal, or, for the first round kept, perhaps part-way.
import { isSameJson } from '../lists.js';
import { emptyTable, layTable, moveOnOneRound } from '../rounds.js';
import { ownersOf } from '../seats.js';
import { checkState } from '../state/check-state.js';
import { PHASES, type GameState, type Hands, type Setup } from '../types.js';
import { VARIANTS } from '../variants/index.js';
import { writeList, writeNumber, writeNumbers, writeSet, type DigitReader } from './digits.js';
import { readThrow, writeThrow } from './moves.js';

type Opening = Pick<GameState, 'first' | 'firstDealt' | 'rollOff'>;

const SEAT_COUNTS = ['chips', 'potted', 'left', 'unclaimed'] as const;
const TABLE_COUNTS = ['round', 'turn', 'roller', 'rolls', 'pot'] as const;

const handsOf = (game: GameState): Hands => game.seats.map((seat) => seat.numbers);

const deal = (game: GameState, hands: Hands): GameState => {
  layTable(game, hands.some((hand) => hand.length) ? hands : undefined);
  return game;
};

const firstDeal = (setup: Setup, { first, firstDealt, rollOff }: Opening, hands: Hands): GameState =>
  deal({ ...emptyTable(setup), first, firstDealt, rollOff }, hands);

// A score may be negative, so its sign is the lowest bit.
const writeScore = (score: number): string => writeNumber(score < 0 ? -2 * score - 1 : 2 * score);
const toScore = (number: number): number => (number % 2 ? -(number + 1) / 2 : number / 2);

const writePosition = (game: GameState): string =>
  [
    writeNumbers(PHASES.indexOf(game.phase), ...TABLE_COUNTS.map((count) => game[count])),
    ...game.seats.map((seat) => writeNumbers(...SEAT_COUNTS.map((count) => seat[count]))),
    ...game.scores.map(writeScore),
    ...[game.finished, game.winners, game.loser === null ? [] : [game.loser]].map((seats) =>
      writeList(seats, writeNumber),
    ),
  ].join('');

const readPosition = (digits: DigitReader, game: GameState, hands: Hands): void => {
  const readSeats = (): number[] => digits.list(() => digits.number());
  game.phase = digits.choice(PHASES);
  for (const count of TABLE_COUNTS) game[count] = digits.number();
  game.seats.forEach((seat, index) => {
    seat.numbers = hands[index];
    for (const count of SEAT_COUNTS) seat[count] = digits.number();
  });
  game.owners = ownersOf(VARIANTS[game.variant].dealer ? hands : []);
  game.scores = game.seats.map(() => toScore(digits.number()));
  game.finished = readSeats();
  game.winners = readSeats();
  game.loser = readSeats()[0] ?? null;
};

export const writeDeal = (start: GameState): string => handsOf(start).map(writeSet).join('');

/** The round that follows `end`. */
export const readDeal = (digits: DigitReader, end: GameState): GameState => {
  moveOnOneRound(end);
  const hands = end.seats.map(() => digits.set());
  return checkState(deal(end, hands));
};

export const writeFirstStart = (start: GameState): string => {
  const isDeal = isSameJson(start, firstDeal(start.setup, start, handsOf(start)));
  return [
    writeNumbers(start.first, start.firstDealt),
    writeList(start.rollOff, ({ seat, dice }) => writeNumber(seat) + writeThrow(dice)),
    writeDeal(start),
    isDeal ? writeNumber(0) : writeNumber(1) + writePosition(start),
  ].join('');
};

export const readFirstStart = (digits: DigitReader, setup: Setup): GameState => {
  const { diceCount } = VARIANTS[setup.variant];
  const opening = {
    first: digits.number(),
    firstDealt: digits.number(),
    rollOff: digits.list(() => ({ seat: digits.number(), dice: readThrow(digits, diceCount) })),
  };
  const hands = setup.players.map(() => digits.set());
  const game = firstDeal(setup, opening, hands);
  if (digits.number(1)) readPosition(digits, game, hands);
  return checkState(game);
};
