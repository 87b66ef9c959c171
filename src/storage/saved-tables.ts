// What a table keeps between visits: its unfinished game and the reader's choices. docs/formats.md describes the entry.
import { CHARACTERS, type Cast } from '../config/cast.js';
import { EXCLUSIONS, SPEEDS, type Exclusion, type Speed } from '../config/choices.js';
import type { OwnGame } from '../config/own-game.js';
import { isRecord, isWhole, itemsOf } from '../engine/checks.js';
import { readCode } from '../engine/code/code.js';
import { unlessRefused } from '../engine/errors.js';
import { digestOf } from '../engine/random.js';
import { checkOptions } from '../engine/setup.js';
import { KEY_PREFIX, keysStartingWith, readEntry, removeEntry, writeEntry, type Entry } from './device.js';

export interface SavedGame {
  code: string;
  id: string;
  exclusion?: Exclusion;
  /** Whether its set-up is the one in the reader's choices. */
  own: boolean;
  /** A digest of the link that the page was opened by, if any. */
  link?: string;
  /** Wins by name, at a table of several people. */
  tally: [name: string, wins: number][];
}

export interface ReaderChoices extends Partial<OwnGame> {
  speed?: Speed;
  sound?: boolean;
  /** No time limit on claims. */
  untimed?: boolean;
}

export interface SavedTable {
  /** A digest of the author's set-up at the time. */
  author: string;
  choices: ReaderChoices;
  game?: SavedGame;
}

const FORMAT = 1;
const PREFIX = `${KEY_PREFIX}table:`;
const MAX_AGE_MS = 30 * 86_400_000;
const MAX_TABLES = 20;

export const savedTableKey = (page: string, place: string): string => `${PREFIX}${digestOf(page)}:${digestOf(place)}`;

const savedAt = ({ saved }: Entry): number => (typeof saved === 'number' ? saved : 0);
const isFresh = (entry: Entry): boolean => Math.abs(Date.now() - savedAt(entry)) < MAX_AGE_MS;

const isTallyRow = (row: unknown): row is [string, number] =>
  Array.isArray(row) && typeof row[0] === 'string' && isWhole(row[1], 0, 1e15);

const toGame = (game: unknown): SavedGame | undefined => {
  if (!isRecord(game)) return undefined;
  const { code, id } = game;
  if (typeof code !== 'string' || typeof id !== 'string' || !unlessRefused(() => readCode(code))) return undefined;
  const exclusion = EXCLUSIONS.find((reason) => reason === game.exclusion);
  const link = typeof game.link === 'string' ? game.link : undefined;
  return { code, id, exclusion, own: game.own === true, link, tally: itemsOf(game.tally).filter(isTallyRow) };
};

const toCast = (cast: unknown, seats: number): Cast => {
  const stored = isRecord(cast) ? cast : {};
  const characters = itemsOf(stored.characters).flatMap((name) => CHARACTERS.find((known) => known === name) ?? []);
  return {
    characters: characters.length < seats ? CHARACTERS : characters,
    typed: itemsOf(stored.typed).filter((name) => typeof name === 'string'),
  };
};

const toFlag = (value: unknown): boolean | undefined => (typeof value === 'boolean' ? value : undefined);

const toReaderChoices = (choices: unknown): ReaderChoices => {
  if (!isRecord(choices)) return {};
  const options = choices.setup;
  const setup = isRecord(options) ? unlessRefused(() => checkOptions(options)) : undefined;
  return {
    speed: SPEEDS.find((speed) => speed === choices.speed),
    sound: toFlag(choices.sound),
    untimed: toFlag(choices.untimed),
    setup,
    cast: setup && toCast(choices.cast, setup.players.length),
    realDice: toFlag(choices.realDice),
  };
};

/** Removes the entries that have expired, and the oldest of those that are too many. */
const prune = (): void =>
  keysStartingWith(PREFIX)
    .flatMap((key) => {
      const entry = readEntry(key, FORMAT);
      return entry ? { key, entry } : [];
    })
    .sort((a, b) => savedAt(b.entry) - savedAt(a.entry))
    .forEach(({ key, entry }, rank) => {
      if (rank >= MAX_TABLES || !isFresh(entry)) removeEntry(key, FORMAT);
    });

/** Empty if the entry has expired, is of another format, or was saved for another set-up of the author's. */
const entryFor = (key: string, author: string): Entry => {
  const entry = readEntry(key, FORMAT);
  if (entry?.saved && !isFresh(entry)) prune();
  return entry?.version === FORMAT && entry.author === author && isFresh(entry) ? entry : {};
};

/** What is sound in a table's entry. */
export const loadTable = (key: string, author: string): SavedTable => {
  const { choices, game } = entryFor(key, author);
  return { author, choices: toReaderChoices(choices), game: toGame(game) };
};

interface Change {
  choices?: ReaderChoices;
  game?: SavedGame;
  /** The id of a game to remove, if it is still the one there. */
  dropGame?: string;
}

/** Changes one part of an entry, and leaves the rest as the last tab wrote it. */
export const changeTable = (key: string, author: string, change: Change): void => {
  const stored = entryFor(key, author);
  const choices = { ...(isRecord(stored.choices) ? stored.choices : {}), ...change.choices };
  const kept = isRecord(stored.game) && stored.game.id !== change.dropGame ? stored.game : undefined;
  const game = change.game ?? kept;
  if (game || Object.keys(choices).length) writeEntry(key, FORMAT, { saved: Date.now(), author, choices, game });
  else if (stored.saved) removeEntry(key, FORMAT);
  if (!stored.saved) prune();
};
