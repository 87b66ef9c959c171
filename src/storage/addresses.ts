// The keys under which tables are saved. docs/formats.md describes them.
import type { GameConfig } from '../config/game-config.js';
import { writeThrow } from '../engine/code/moves.js';
import { writeSetup } from '../engine/code/setup.js';
import { digestOf } from '../engine/random.js';
import { KEY_PREFIX } from './device.js';

export const TABLE_FORMAT = 2;
const TABLES_PREFIX = `${KEY_PREFIX}saved:`;
/** Earlier releases tidy up under this one, so nothing new is written there. */
const FORMAT_1_PREFIX = `${KEY_PREFIX}table:`;

/** Where a table is. */
export interface Address {
  path: string;
  query: string;
  /** A fragment that names a page, such as `#/rules`. */
  route: string;
  /** Its `id`, or else its number among the tables without one. */
  name: string;
  /** Only a permalink has it, and it is empty for this site. */
  host?: string;
}

export interface TableAddresses {
  /** On the page that shows it, among all the tables there. */
  place: Address;
  /** At its `permalink`, among the tables that have the same. */
  home: Address | undefined;
}

/**
 * A query is no part of a page, so that tracking parameters make no new one. Pages that differ only in their query are told
 * apart by the author's set-up. A permalink is the author's own word, and so counts whole.
 */
export const pageOf = ({ host, path, query, route }: Address): string => {
  const folder = path.replace(/\/(index\.\w+)?$/, '');
  return host === undefined ? folder + route.split('?')[0] : `permalink ${host}${folder}${query}${route}`;
};

/** What all of a table's keys begin with. */
export const prefixOf = (address: Address): string =>
  `${TABLES_PREFIX}${digestOf(pageOf(address))}:${digestOf(address.name)}:`;

/** Format 1 took each query for a page of its own. */
export const format1KeysOf = ({ path, query, route, name }: Address): string[] =>
  [path + query + route, path + route].map((page) => `${FORMAT_1_PREFIX}${digestOf(page)}:${digestOf(name)}`);

/** Names the author's set-up. It is made of a code's own pieces, which no release changes. */
export const digestOfConfig = ({ setup, dice, seed = [], code = '' }: GameConfig): string =>
  digestOf([writeSetup(setup), dice.map(writeThrow).join(''), seed.join(), code].join('/'));
