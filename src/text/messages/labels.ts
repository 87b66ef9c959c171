// Some messages are lists, and must keep that shape. These give their items names.
import type { Messages } from './messages.js';

type DiceHeads = Record<'number' | 'ways' | 'chance' | 'owner' | 'seen' | 'expected', string>;

export const diceHeadsOf = ({ diceColumns: [number, ways, chance, owner, seen, expected] }: Messages): DiceHeads => ({
  number,
  ways,
  chance,
  owner,
  seen,
  expected,
});

/** The name of a game, a house rule or a term, without its explanation. */
export const titleOf = ([title]: readonly [string, ...string[]]): string => title;
