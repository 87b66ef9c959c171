// Gathers what a table has stored into a backup.
import type { TableMatch } from '../../game/table-match.js';
import { savedAt } from '../../storage/device.js';
import { ownGameName } from '../../storage/own-games.js';
import { RESULT, winsIn } from '../../storage/results.js';
import { SavedGames, type SavedGame } from '../../storage/saved-games.js';
import type { TableStore } from '../../storage/table-store.js';
import type { Backup } from './backup-file.js';

export interface StoredTable {
  store: TableStore;
  /** Names the page's set-up. */
  author: string;
}

/** Totals are taken apart again, as only single games can be merged. */
export const resultsIn = (store: TableStore): Backup['results'] => {
  const results = new Map<string, { id: string; saved: number; wins: [string, number][] }>();
  const add = (id: string, saved: number, name: string, count: number): void =>
    void results.set(id, { id, saved, wins: [...(results.get(id)?.wins ?? []), [name, count]] });
  for (const [result, entry] of store.list(RESULT)) {
    for (const [name, count, games] of winsIn(entry)) {
      const ids = typeof games === 'string' ? games.split(' ') : [];
      for (const id of ids) add(id, 0, name, 1);
      if (count > ids.length) add(result.slice(RESULT.length), savedAt(entry), name, count - ids.length);
    }
  }
  return [...results.values()];
};

/** A full device may not have stored the game in play. */
export const isUnstored = ({ store, author }: StoredTable, inPlay: TableMatch): boolean =>
  inPlay.canUndo && !new SavedGames(store, author).list.some(({ match }) => inPlay.leadsTo(match));

const gamesIn = (table: StoredTable, inPlay: TableMatch): Backup['games'] => {
  const stored = new SavedGames(table.store, table.author).list;
  const earlier = stored.find(({ match }) => match.leadsTo(inPlay));
  const games: (Partial<SavedGame> & { match: TableMatch })[] = isUnstored(table, inPlay)
    ? [{ ...earlier, saved: Date.now(), match: inPlay }, ...stored.filter((game) => game !== earlier)]
    : stored;
  return games.map(({ match: { id, code, exclusion }, saved, cast, own, realDice, linkedDice }) => ({
    id,
    saved,
    code,
    exclusion,
    cast,
    own,
    realDice,
    linkedDice,
  }));
};

export const backUp = (table: StoredTable, inPlay: TableMatch): Backup => {
  const { saved, setup, cast, realDice, aside } = table.store.get(ownGameName(table.author));
  return {
    people: setup ? { saved, setup, cast, realDice, aside } : null,
    games: gamesIn(table, inPlay),
    results: resultsIn(table.store),
  };
};
