// The page's table, from outside: where it stores things, and how to have it look there again.
import { readConfig } from '../../config/table-config.js';
import type { HelpYourNeighbor } from '../../elements/index.js';
import { urlOf, type Link } from '../../elements/table/links.js';
import { TableMatch } from '../../game/table-match.js';
import { digestOfConfig, prefixOf, type Address } from '../../storage/addresses.js';
import { TableStore } from '../../storage/table-store.js';
import type { StoredTable } from './back-up.js';

export const findTable = (): HelpYourNeighbor => document.querySelector('help-your-neighbor') as HelpYourNeighbor;

/** By its `permalink`, it has the same games whether or not the host drops the `.html`. */
const homeOf = (table: Element): Address => ({
  host: '',
  path: new URL(table.getAttribute('permalink') ?? '', location.href).pathname,
  query: '',
  route: '',
  name: table.id,
});

export const storedTable = (): StoredTable => {
  const table = findTable();
  const attributes = Object.fromEntries([...table.attributes].map(({ name, value }) => [name, value]));
  return { store: new TableStore(prefixOf(homeOf(table))), author: digestOfConfig(readConfig(attributes).gameConfig) };
};

export const matchInPlay = (): TableMatch => {
  const { code, gameId } = findTable();
  return TableMatch.fromCode(code, { id: gameId.replace(/-\d+$/, ''), exclusion: 'loaded' });
};

/** As on a new visit, by this link if there is one. */
export const reopenTable = (link?: Link): void => {
  const table = findTable();
  const home = homeOf(table);
  const [page] = location.href.split('#');
  history.replaceState(null, '', link ? urlOf(page, { place: home, home }, link) : page);
  table.replaceWith(table.cloneNode(true));
};
