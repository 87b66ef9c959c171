// A link to a game: `#hyn-<table>=<code>`, after any route, and after the characters if they were chosen.
import { CHARACTERS, type Character } from '../../config/cast.js';

export interface Link {
  code: string;
  /** By seat. */
  characters: readonly Character[];
}

/** Chat and mail programs escape its signs, and add a full stop, a bracket or tracking parameters. */
const LINK = /[#?&](?:characters(?:=|%3D)([a-z-]*)(?:&amp;|&|%26))?(hyn-[^=&?]*)(?:=|%3D)([a-z\d]*-?[a-z\d]*)/i;

const labelOf = (tableName: string): string => new URLSearchParams([[`hyn-${tableName}`, '']]).toString().slice(0, -1);

/** A fragment such as `#/rules` names a page too. */
export const routeIn = (hash: string): string => (/^#[/!]/.test(hash) ? hash.slice(0, LINK.exec(hash)?.index) : '');

export const linkIn = (hash: string, tableName: string): Link | undefined => {
  const [, names = '', label, code] = LINK.exec(hash) ?? [];
  if (label !== labelOf(tableName)) return undefined;
  const chosen = names.split('-').flatMap((name) => CHARACTERS.find((known) => known === name) ?? []);
  return { code, characters: [...new Set([...chosen, ...CHARACTERS])] };
};

/** The code comes last, where earlier releases look for it. */
export const urlOf = ({ href, hash }: Location, tableName: string, { code, characters }: Link): string => {
  const route = routeIn(hash);
  const start = route ? route + (route.includes('?') ? '&' : '?') : '#';
  const areUsual = characters.every((character, seat) => character === CHARACTERS[seat]);
  const cast = areUsual ? '' : `characters=${characters.join('-')}&`;
  return `${href.split('#')[0]}${start}${cast}${labelOf(tableName)}=${code}`;
};
