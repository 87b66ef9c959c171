// A table that gains a permalink takes its games along from the address that it had.
import { distinctNames } from '../engine/setup.js';
import { digestOf } from '../engine/random.js';
import { pageOf, prefixOf, type Address } from './addresses.js';
import { migrate } from './migrate.js';
import { SETTINGS } from './preferences.js';
import { RESULT, TOTALS, matchIdOf, winsIn } from './results.js';
import { matchIn } from './saved-games.js';
import { TableStore, type NamedEntry } from './table-store.js';

const isOfASetup = ([name]: NamedEntry): boolean => /^\w+:(own$|game:)/.test(name);

/** A result goes with its game, if that is still saved, and otherwise with its winner. */
const resultsOf = (ours: readonly NamedEntry[], theirs: readonly NamedEntry[], old: TableStore): NamedEntry[] => {
  const people = ours.flatMap(([, entry]) => distinctNames(matchIn(entry)?.game.setup.players ?? []));
  return old.list(RESULT).filter(([name, entry]) => {
    const isItsGame = ([, { id }]: NamedEntry): boolean => id === matchIdOf(name);
    return (
      ours.some(isItsGame) || (!theirs.some(isItsGame) && winsIn(entry).some(([winner]) => people.includes(winner)))
    );
  });
};

/** Other tables may have had that address too, so what belongs to another set-up stays. */
const adoptFrom = (store: TableStore, address: Address, author: string): void => {
  const old = new TableStore(prefixOf(address));
  const place = digestOf(prefixOf(address));
  const receipt = `adopted:${place}`;
  if (store.get(receipt).saved) return;
  migrate(old, address);
  const ours = old.list(`${author}:`);
  const theirs = old.list('').filter((entry) => isOfASetup(entry) && !entry[0].startsWith(`${author}:`));
  if (theirs.length && !ours.length) return;
  const moving = theirs.length ? [...ours, ...resultsOf(ours, theirs, old)] : old.list('');
  if (!moving.length) return;
  const renamed = moving.map(([name, entry]): NamedEntry => [name === TOTALS ? RESULT + place : name, entry]);
  store.takeIn([...renamed, ...old.list(SETTINGS), [receipt, { saved: 1 }]], () => {
    for (const [name] of moving) old.remove(name);
    // That lets an entry of format 1 go too, if the device was too full to migrate it.
    old.storeUnsaved();
  });
};

/** A table with nothing yet also looks on its own page, so that a game from there is on the front page from the first. */
export const adopt = (store: TableStore, place: Address, home: Address, author: string): void => {
  const ownPage = { ...home, host: undefined };
  const isShownElsewhere = !home.host && pageOf(ownPage) !== pageOf(place);
  if (isShownElsewhere && !store.list('').length) adoptFrom(store, ownPage, author);
  adoptFrom(store, place, author);
};
