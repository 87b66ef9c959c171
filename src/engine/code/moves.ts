import { allThrows } from '../dice.js';
import type { MadeMove } from '../match/types.js';
import { writeNumber, type DigitReader } from './digits.js';

// A move is one number: its kind times this, plus the throw's index, the number picked or the seat.
const PER_KIND = 216;
// Kinds 0 to 3 are throws, with these two flags.
const GIVEN = 1;
const CLAIM_ALL = 2;
const PICK = 4;
const CLAIM = 5;

const indexOfThrow = (dice: readonly number[]): number => dice.reduceRight((index, face) => index * 6 + face - 1, 0);

export const writeThrow = (dice: readonly number[]): string => writeNumber(indexOfThrow(dice));

export const readThrow = (digits: DigitReader, diceCount: number): number[] => [
  ...digits.choice(allThrows(diceCount)).dice,
];

export const writeMove = (move: MadeMove): string => {
  if (move.type === 'pick') return writeNumber(PICK * PER_KIND + move.number);
  if (move.type === 'claim') return writeNumber(CLAIM * PER_KIND + move.seat);
  const kind = (move.given ? GIVEN : 0) + (move.claimAll ? CLAIM_ALL : 0);
  return writeNumber(kind * PER_KIND + indexOfThrow(move.dice));
};

/** Whether the move is legal is found when it is played. */
export const readMove = (digits: DigitReader, diceCount: number): MadeMove => {
  const number = digits.number((CLAIM + 1) * PER_KIND - 1);
  const kind = Math.floor(number / PER_KIND);
  const value = number % PER_KIND;
  if (kind === PICK) return { type: 'pick', number: value };
  if (kind === CLAIM) return { type: 'claim', seat: value };
  const move: MadeMove = { type: 'roll', dice: [...(allThrows(diceCount)[value]?.dice ?? [])] };
  if (kind & GIVEN) move.given = true;
  if (kind & CLAIM_ALL) move.claimAll = true;
  return move;
};
