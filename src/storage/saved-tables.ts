// What a table keeps between visits: its unfinished game and the reader's choices. docs/formats.md describes the entry.
import { CHARACTERS, type Cast } from '../cast.js';
import { EXCLUSIONS, SPEEDS, type Exclusion, type Speed } from '../choices.js';
import { isRecord, isWhole, itemsOf } from '../engine/checks.js';
import { readCode } from '../engine/code/code.js';
import { unlessRefused } from '../engine/errors.js';
import { digestOf } from '../engine/random.js';
import { checkOptions } from '../engine/setup.js';
import type { Setup } from '../engine/types.js';
import { KEY_PREFIX, keysStartingWith, readEntry, removeEntry, writeEntry, type Entry } from './device.js';

export interface SavedGame {
  code: string;
  id: string;
  exclusion?: Exclusion;
  /** Wins by name, at a table of several people. */
  tally: [name: string, wins: number][];
}

/** A game that the reader put together in Settings. */
export interface OwnGame {
  setup: Setup;
  cast: Cast;
  realDice: boolean;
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
  return { code, id, exclusion, tally: itemsOf(game.tally).filter(isTallyRow) };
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

const toChoices = (choices: unknown): ReaderChoices => {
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

/** What is sound in a table's entry. It is empty if the entry has expired, or the author's set-up has changed. */
export const loadTable = (key: string, author: string): SavedTable => {
  const entry = readEntry(key, FORMAT);
  if (entry?.saved && !isFresh(entry)) prune();
  if (entry?.version !== FORMAT || entry.author !== author || !isFresh(entry)) return { author, choices: {} };
  return { author, choices: toChoices(entry.choices), game: toGame(entry.game) };
};

export const saveTable = (key: string, table: SavedTable): void => {
  const isEmpty = !table.game && Object.values(table.choices).every((choice) => choice === undefined);
  if (isEmpty) return removeEntry(key, FORMAT);
  const isNew = !readEntry(key, FORMAT)?.saved;
  writeEntry(key, FORMAT, { saved: Date.now(), ...table });
  if (isNew) prune();
};
