// What the reader has chosen at a table: its speed, sound and time limit, and their own players and game.
import { CHARACTERS, type Cast } from '../config/cast.js';
import { SPEEDS } from '../config/choices.js';
import type { ReaderSettings } from '../config/in-force.js';
import type { OwnGame } from '../config/own-game.js';
import { isRecord, itemsOf } from '../engine/checks.js';
import { unlessRefused } from '../engine/errors.js';
import { checkOptions } from '../engine/setup.js';
import type { TableStore } from './table-store.js';

export const SETTINGS = 'settings';

export const ownGameName = (author: string): string => `${author}:own`;

export const toCast = (cast: unknown, seats: number): Cast => {
  const stored = isRecord(cast) ? cast : {};
  const characters = itemsOf(stored.characters).flatMap((name) => CHARACTERS.find((known) => known === name) ?? []);
  return {
    characters: characters.length < seats ? CHARACTERS : characters,
    typed: itemsOf(stored.typed).filter((name) => typeof name === 'string'),
  };
};

export const loadSettings = (store: TableStore): ReaderSettings => {
  const stored = store.get(SETTINGS);
  const speed = SPEEDS.find((known) => known === stored.speed);
  const sound = typeof stored.sound === 'boolean' && (stored.sound ? 'on' : 'off');
  return { ...(speed && { speed }), ...(sound && { sound }), ...(stored.untimed === true && { untimed: true }) };
};

/** Auto-play is not kept: nothing moves by itself on the next visit. */
export const saveSettings = (store: TableStore, { speed, sound, untimed }: ReaderSettings): void => {
  if (!speed && !sound && untimed === undefined) return;
  store.reread();
  const before = store.get(SETTINGS);
  store.write(SETTINGS, {
    speed: speed ?? before.speed,
    sound: sound ? sound === 'on' : before.sound,
    untimed: untimed ?? before.untimed,
  });
};

export const loadOwnGame = (store: TableStore, author: string): OwnGame | undefined => {
  const { setup: options, cast, realDice } = store.get(ownGameName(author));
  const setup = isRecord(options) ? unlessRefused(() => checkOptions(options)) : undefined;
  return setup && { setup, cast: toCast(cast, setup.players.length), realDice: realDice === true };
};

export const saveOwnGame = (store: TableStore, author: string, own: OwnGame): void =>
  store.write(ownGameName(author), own);

/** Whether the reader has gone back to the page's game since. Their own is still kept, for Settings. */
export const isOwnGameAside = (store: TableStore, author: string): boolean =>
  store.get(ownGameName(author)).aside === true;

export const setOwnGameAside = (store: TableStore, author: string): void => {
  const own = store.get(ownGameName(author));
  if (own.setup) store.write(ownGameName(author), { ...own, aside: true });
};
