// Who has won at a table where several people play. The tally by name is counted from these.
import { nearest } from '../config/parsing/spelling.js';
import { isWhole, itemsOf } from '../engine/checks.js';
import { isSameJson, sum } from '../engine/lists.js';
import { DEFAULT_NAMES, distinctNames } from '../engine/setup.js';
import type { GameState } from '../engine/types.js';
import type { Entry } from './device.js';
import type { TableStore } from './table-store.js';

export type Wins = [name: string, count: number];

export const RESULT = 'result:';

const MAX_RESULTS = 100;

const isWins = (row: unknown): row is Wins =>
  Array.isArray(row) && typeof row[0] === 'string' && isWhole(row[1], 0, 1e15);

export const winsIn = ({ wins }: Entry): Wins[] => itemsOf(wins).filter(isWins);

/** A game that two tabs took different ways has two endings, so the ending is part of the name. */
export const resultName = (matchId: string, { round, rolls, winners }: GameState): string =>
  `${RESULT}${matchId}-${round}-${rolls}-${winners.join('')}`;

export const winnersOf = ({ setup, winners }: GameState): string[] =>
  winners.map((seat) => distinctNames(setup.players)[seat]);

export const addResult = (store: TableStore, matchId: string, end: GameState): void => {
  store.write(resultName(matchId, end), { wins: winnersOf(end).map((name) => [name, 1]) });
  for (const [name] of store.list(RESULT).slice(MAX_RESULTS)) store.remove(name);
};

/** A name that is filled in or respelt keeps all its wins. Any other is a new person, who takes over only this match's. */
export const renameWinners = (
  store: TableStore,
  matchId: string,
  old: readonly string[],
  now: readonly string[],
  typed: readonly string[],
): void => {
  for (const [result, entry] of store.list(RESULT)) {
    const wins = winsIn(entry).map(([name, count]) => {
      const renamed = now[old.indexOf(name)] ?? name;
      const isSamePerson = (DEFAULT_NAMES.includes(name) && !typed.includes(name)) || nearest(renamed, [name]);
      return [isSamePerson || result.startsWith(RESULT + matchId) ? renamed : name, count];
    });
    if (!isSameJson(wins, entry.wins)) store.write(result, { ...entry, wins });
  }
};

/** Each seat's wins. */
export const tallyOf = (store: TableStore, { setup }: GameState): number[] => {
  const rows = store.list(RESULT).flatMap(([, entry]) => winsIn(entry));
  return distinctNames(setup.players).map((name) => sum(rows.map(([winner, count]) => (winner === name ? count : 0))));
};
