// Keeps what a site's tables have saved within bounds.
import { FORMAT_1_PREFIX, TABLES_PREFIX, TABLE_FORMAT } from './addresses.js';
import { keysStartingWith, readEntry, removeEntry, savedAt, type Entry } from './device.js';

const MAX_AGE_MS = 30 * 86_400_000;
const MAX_TABLES = 20;

interface Stored {
  key: string;
  entry: Entry;
}

/** One from the future stays: a device with a flat battery can start with its clock years behind. */
export const isExpired = (entry: Entry): boolean => Date.now() - savedAt(entry) >= MAX_AGE_MS;

const storedUnder = (prefix: string, format: number): Stored[] =>
  keysStartingWith(prefix).flatMap((key) => {
    const entry = readEntry(key, format);
    return entry ? { key, entry } : [];
  });

/** Groups entries by the start of their keys, and gives those of the groups that are too old or too many. */
const groupsToRemove = (all: readonly Stored[], groupKey: RegExp, inUse: string): Stored[] => {
  const groups = new Map<string, Stored[]>();
  for (const stored of all) {
    const [name] = groupKey.exec(stored.key) ?? [];
    if (name) groups.set(name, [...(groups.get(name) ?? []), stored]);
  }
  return [...groups]
    .map(([name, members]) => ({
      members,
      isInUse: Number(inUse.startsWith(name)),
      hasGameToFinish: Number(members.some(({ entry }) => entry.finished === false && !isExpired(entry))),
      saved: Math.max(...members.map(({ entry }) => savedAt(entry))),
    }))
    .sort((a, b) => b.isInUse - a.isInUse || b.hasGameToFinish - a.hasGameToFinish || b.saved - a.saved)
    .filter(({ members }, rank) => rank >= MAX_TABLES || members.every(({ entry }) => isExpired(entry)))
    .flatMap(({ members }) => members);
};

const TABLE = /^.*?:saved:\w+:\w+:/;
const TABLE_WITH_SETUP = /^.*?:saved:\w+:\w+:\w+:(?=game:|own$)/;

/** A game expires alone, and the rest of a table's entries together. `inUse` is a key of the table that is being played. */
export const removeExpired = (inUse: string): void => {
  const all = storedUnder(TABLES_PREFIX, TABLE_FORMAT);
  const toRemove = [
    ...all.filter(({ key, entry }) => key.includes(':game:') && isExpired(entry)),
    ...groupsToRemove(all, TABLE_WITH_SETUP, inUse),
    ...groupsToRemove(all, TABLE, inUse),
    ...storedUnder(FORMAT_1_PREFIX, 1).filter(({ entry }) => isExpired(entry)),
  ];
  for (const { key } of toRemove) removeEntry(key, TABLE_FORMAT);
};
