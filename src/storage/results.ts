// Who has won at a table where several people play. The tally by name is counted from these.
import { isWhole, itemsOf } from '../engine/checks.js';
import { isSameJson } from '../engine/lists.js';
import { distinctNames } from '../engine/setup.js';
import type { GameState } from '../engine/types.js';
import type { Entry } from './device.js';
import type { NamedEntry, TableStore } from './table-store.js';

/** A total also lists its games, split by spaces, so that no backup can bring one of them back a second time. */
export type Wins = [name: string, count: number, games?: string];

/** New names, by old. */
export type Renames = ReadonlyMap<string, string>;

export const RESULT = 'result:';
/** The wins of all the games before the latest. */
export const TOTALS = `${RESULT}earlier`;

const LATEST_KEPT = 100;

const isWins = (row: unknown): row is Wins =>
  Array.isArray(row) && typeof row[0] === 'string' && isWhole(row[1], 0, 1e15);

export const winsIn = ({ wins }: Entry): Wins[] => itemsOf(wins).filter(isWins);

/** Two tabs may finish one game differently, and each can undo its own ending. So the ending is part of the name. */
export const resultName = (matchId: string, { round, rolls, winners }: GameState): string =>
  `${RESULT}${matchId}-${round}-${rolls}-${winners.join('')}`;

/** The match and the round, whatever the ending. */
export const gameOf = (result: string): string => result.slice(RESULT.length).replace(/-\d+-\d*$/, '');

export const matchIdOf = (result: string): string => result.slice(RESULT.length).replace(/-\d+-\d+-\d*$/, '');

export const winnersOf = ({ setup, winners }: GameState): string[] =>
  winners.map((seat) => distinctNames(setup.players)[seat]);

/** Of results that are listed with the latest first. A game counts once, as it first ended. */
const winsByName = (results: readonly NamedEntry[]): Map<string, Required<Wins>> => {
  const wins = new Map<string, Required<Wins>>();
  for (const [game, entry] of new Map(results.map(([name, entry]) => [gameOf(name), entry]))) {
    for (const [name, count, games = game] of winsIn(entry)) {
      const [, total = 0, others] = wins.get(name) ?? [];
      wins.set(name, [name, total + count, others ? `${others} ${games}` : games]);
    }
  }
  return wins;
};

/** A tally of format 1 has many wins, and cannot say of which games. */
const namesItsGames = (entry: Entry): boolean => winsIn(entry).every(([, count, games]) => games || count === 1);

/** The results of a game that is still saved stay apart, as it can be undone, or finished again. */
export const foldEarlierResults = (store: TableStore): void => {
  if (store.list(RESULT).length <= LATEST_KEPT) return;
  store.reread();
  const results = store.list(RESULT).filter(([name]) => name !== TOTALS);
  const latest = new Set(results.slice(0, LATEST_KEPT).map(([name]) => gameOf(name)));
  const savedIds = new Set(store.list('').map(([, { id }]) => id));
  const earlier = results.filter(
    ([name, entry]) => !latest.has(gameOf(name)) && !savedIds.has(matchIdOf(name)) && namesItsGames(entry),
  );
  const wins = [...winsByName([...earlier, [TOTALS, store.get(TOTALS)]]).values()];
  if (earlier.length && store.writeAtOnce(TOTALS, { wins })) for (const [name] of earlier) store.remove(name);
};

export const addResult = (store: TableStore, matchId: string, end: GameState): void => {
  const name = resultName(matchId, end);
  if (!store.get(name).wins) store.write(name, { wins: winnersOf(end).map((winner) => [winner, 1]) });
  foldEarlierResults(store);
};

/** The names that a correction changes, as they are shown. One that only changes seats is not among them. */
export const renamesIn = (before: readonly string[], after: readonly string[]): Renames => {
  const [old, now] = [before, after].map((names) => distinctNames(names));
  const [given, taken] = [before, after].map((names) => names.filter((_, seat) => before[seat] !== after[seat]));
  const hasMoved = (name: string): boolean => given.includes(name) && taken.includes(name);
  const isRenamed = (seat: number): boolean =>
    old[seat] !== now[seat] && !hasMoved(before[seat]) && !hasMoved(after[seat]);
  return new Map(old.flatMap((name, seat) => (isRenamed(seat) ? [[name, now[seat]]] : [])));
};

export const mergedBy = (store: TableStore, renames: Renames): string | undefined => {
  const wins = winsByName(store.list(RESULT));
  return [...renames.values()].find((name) => wins.has(name) && !renames.has(name));
};

export const renameWinners = (store: TableStore, renames: Renames): void => {
  store.reread();
  for (const [result, entry] of store.list(RESULT)) {
    const wins = winsIn(entry).map(([name, ...rest]) => [renames.get(name) ?? name, ...rest]);
    if (!isSameJson(wins, entry.wins)) store.write(result, { ...entry, wins });
  }
};

/** Each seat's wins. */
export const tallyOf = (store: TableStore, { setup }: GameState): number[] => {
  const wins = winsByName(store.list(RESULT));
  return distinctNames(setup.players).map((name) => wins.get(name)?.[1] ?? 0);
};
