// Merges a backup into what a table has stored. It only ever adds.
import { TableMatch } from '../../game/table-match.js';
import { uniqueId } from '../../game/unique-id.js';
import { OwnGames, ownGameName } from '../../storage/own-games.js';
import { RESULT, foldEarlierResults, gameOf } from '../../storage/results.js';
import { SavedGames, gamesPrefix, matchIn, roomName, type SavedGame } from '../../storage/saved-games.js';
import type { NamedEntry } from '../../storage/table-store.js';
import { resultsIn, type StoredTable } from './back-up.js';
import type { Backup } from './backup-file.js';
import { Refusal } from './refusal.js';

/** Whether the second is the same game, as far on or further. Its names may have been corrected since. */
const isHeldIn = ({ id, code }: TableMatch, other: TableMatch): boolean => {
  if (id !== other.id) return false;
  const renamed = TableMatch.fromCode(code, { id });
  renamed.rename(other.game.setup.players);
  return renamed.leadsTo(other);
};

/** What the table lacks. Where both have a thing, the table's own stands. */
const newsIn = ({ people, games, results }: Backup, { store, author }: StoredTable, present: SavedGame[]): Backup => {
  const ended = new Set(resultsIn(store).map(({ id }) => gameOf(RESULT + id)));
  const isNew = (match: TableMatch | undefined): boolean => {
    if (!match || present.some((game) => isHeldIn(match, game.match))) return false;
    // A table keeps only its last finished game, but the result shows that this one was played out.
    return match.isFinished || !ended.has(`${match.id}-${match.game.setup.rounds}`);
  };
  return {
    people: new OwnGames(store, author).latest ? null : people,
    games: games.filter((game) => isNew(matchIn(game))),
    results: results.filter(({ id }) => !ended.has(gameOf(RESULT + id))),
  };
};

/** Gives what it added. */
export const restore = (backup: Backup, table: StoredTable): Backup => {
  const { store, author } = table;
  const games = new SavedGames(store, author);
  const present = games.list;
  const news = newsIn(backup, table, present);
  const entries: NamedEntry[] = [
    ...news.games.map((game): NamedEntry => [gamesPrefix(author) + uniqueId(), game]),
    ...news.results.map(({ id, ...result }): NamedEntry => [RESULT + id, result]),
    ...(news.people ? [[ownGameName(author), news.people] satisfies NamedEntry] : []),
  ];
  store.takeIn(entries);

  // Without room for them all, the next move would push some out.
  const underWay = games.list.filter(({ match }) => match.isUnderWay).length;
  const isStored =
    !entries.some(([name]) => store.isUnsaved(name)) &&
    (underWay <= games.room || store.writeAtOnce(roomName(author), { games: underWay }));
  if (!isStored) {
    for (const [name] of entries) store.remove(name);
    throw new Refusal('This device has no room to store that backup, or does not allow it.');
  }
  // The latest game is the one that is offered, and a backup must not unseat its players.
  const [onTable] = present;
  if (onTable && games.list[0].match.id !== onTable.match.id) {
    const entry = { ...store.get(onTable.name) };
    delete entry.saved;
    store.write(onTable.name, entry);
  }
  if (news.results.length) foldEarlierResults(store);
  return news;
};
