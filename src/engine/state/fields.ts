// Checks of one field of a state. Each refusal names the field.
import { isWhole } from '../checks.js';
import { GameError, mustBe, quote } from '../errors.js';
import { isSameJson } from '../lists.js';

export function refuseField(field: string, allowed: string, value: unknown): never {
  throw new GameError('bad-state', mustBe(`state.${field}`, allowed, value));
}

export const checkCount = (field: string, value: unknown, min: number, max: number): void => {
  if (!isWhole(value, min, max)) refuseField(field, `a whole number from ${min} to ${max}`, value);
};

export const checkList = (field: string, value: unknown, min: number, max: number): void => {
  if (Array.isArray(value) && isWhole(value.length, min, max)) return;
  refuseField(field, min === max ? `a list of ${max}` : `a list of ${min} to ${max}`, value);
};

/** A list of different numbers, all among `allowed`. */
export const checkAmong = (field: string, value: unknown, allowed: readonly number[]): void => {
  const isSound =
    Array.isArray(value) &&
    value.every((item: number, index) => allowed.includes(item) && value.indexOf(item) === index);
  if (!isSound) refuseField(field, `a list of different numbers among ${allowed.join(', ')}`, value);
};

/** For a field that follows from others. `reason` names them. */
export const checkAgrees = (field: string, value: unknown, expected: unknown, reason: string): void => {
  if (!isSameJson(value, expected)) refuseField(field, `${quote(expected)}, ${reason}`, value);
};

/** In most games, a seat that is still racing has as much left as it holds. */
export const checkLeftIs = (seats: readonly { left: number }[], field: string, held: readonly number[]): void =>
  seats.forEach(({ left }, seat) => checkAgrees(`seats[${seat}].left`, left, held[seat], `to match its ${field}`));
