// Who has won at a table where several people play. The tally by name is counted from these.
import { isWhole, itemsOf } from '../engine/checks.js';
import { isSameJson, sum } from '../engine/lists.js';
import { distinctNames } from '../engine/setup.js';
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

/** Each seat's wins follow it to its new name. A name that only changes seats keeps its own. */
export const renameWinners = (store: TableStore, before: readonly string[], after: readonly string[]): void => {
  const [old, now] = [before, after].map((names) => distinctNames(names));
  const renamed = (name: string): string => {
    const next = now[old.indexOf(name)] ?? name;
    return now.includes(name) || old.includes(next) ? name : next;
  };
  store.reread();
  for (const [result, entry] of store.list(RESULT)) {
    const wins = winsIn(entry).map(([name, count]) => [renamed(name), count]);
    if (!isSameJson(wins, entry.wins)) store.write(result, { ...entry, wins });
  }
};

/** Each seat's wins. */
export const tallyOf = (store: TableStore, { setup }: GameState): number[] => {
  const rows = store.list(RESULT).flatMap(([, entry]) => winsIn(entry));
  return distinctNames(setup.players).map((name) => sum(rows.map(([winner, count]) => (winner === name ? count : 0))));
};
