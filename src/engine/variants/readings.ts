import { facesDealer } from '../deals/faces.js';
import { FACES, TOTALS, waysOfTotal, type Throw } from '../dice.js';
import { checkLeftIs } from '../state/fields.js';
import type { GameState } from '../types.js';

/** What the games that add two dice share. */
export const addedDice = {
  diceCount: 2,
  adds: true,
  numbers: TOTALS,
  ways: waysOfTotal,
  read: (roll: Throw): number[] => [roll.total],
};

export const countOwnFaces = (game: GameState, roll: Throw, seat: number): number => {
  let count = 0;
  for (const face of roll.dice) if (game.owners[face] === seat) count++;
  return count;
};

/** Whether some face has no owner. */
export const hasBlanks = ({ owners }: GameState): boolean => FACES.some((face) => owners[face] < 0);

/** What the games that read their dice one by one share. */
export const singleDice = {
  adds: false,
  numbers: FACES,
  ways: (): number => 1,
  read: (roll: Throw): readonly number[] => roll.dice,
  dealer: facesDealer,
  hits: countOwnFaces,
};

/** For the games in which a seat races to be rid of its chips. */
export const checkChipsLeft = ({ seats }: GameState): void =>
  checkLeftIs(
    seats,
    'chips',
    seats.map(({ chips }) => chips),
  );
