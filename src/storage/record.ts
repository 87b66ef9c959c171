// The reader's record. `localStorage` has no lock, so each tab writes only a share of its own, and the record is the
// sum of the shares. docs/formats.md describes the entries.
import { isWhole, itemsOf } from '../engine/checks.js';
import { uniqueId } from '../game/unique-id.js';
import { KEY_PREFIX, keysStartingWith, readEntry, removeEntry, writeEntry, type Entry } from './device.js';

export interface ReaderRecord {
  games: number;
  wins: number;
  /** The most chips that the reader took in one game. */
  biggestPot: number;
}

export interface Share extends ReaderRecord {
  /** The ids of the latest games in it, so that one continued in two tabs counts once. */
  counted: readonly string[];
}

interface ShareKey {
  key: string;
  day: number;
  isSum: boolean;
}

export const RECORD_PREFIX = `${KEY_PREFIX}record:`;
export const EMPTY_SHARE: Share = { games: 0, wins: 0, biggestPot: 0, counted: [] };

const FORMAT = 2;
const IDS_KEPT = 50;
const DAY_MS = 86_400_000;
/** A share this many days old has no writer left. */
const DAYS_TO_SETTLE = 2;
const SUM = 'sum';

let thisTab: string | undefined;

export const addShares = (shares: readonly Share[]): Share =>
  shares.reduce(
    (total, share) => ({
      games: total.games + share.games,
      wins: total.wins + share.wins,
      biggestPot: Math.max(total.biggestPot, share.biggestPot),
      counted: [...total.counted, ...share.counted],
    }),
    EMPTY_SHARE,
  );

export const withFewIds = (share: Share): Share => ({ ...share, counted: share.counted.slice(-IDS_KEPT) });

const countOrZero = (value: unknown): number => (isWhole(value, 0, 1e15) ? value : 0);

/** Keeps what is sound in a damaged entry. */
const toShare = (entry: Entry = {}): Share => ({
  games: Math.max(countOrZero(entry.wins), countOrZero(entry.games)),
  wins: countOrZero(entry.wins),
  biggestPot: countOrZero(entry.biggestPot),
  counted: itemsOf(entry.counted).filter((id) => typeof id === 'string'),
});

const readShare = (key: string): Share => toShare(readEntry(key, FORMAT));

/** A sum replaces the shares before it. A damaged one must not, so it is read as an ordinary share. */
const isSoundSum = (key: string): boolean => isWhole(readEntry(key, FORMAT)?.games, 1, 1e15);

const shareKeys = (variant: string): ShareKey[] =>
  keysStartingWith(`${RECORD_PREFIX}${variant}:`).flatMap((key) => {
    const [, day, writer] = /:(\d+):(\w+)$/.exec(key) ?? [];
    return day ? { key, day: Number(day), isSum: writer === SUM && isSoundSum(key) } : [];
  });

/** The last day that has been summed up. */
const summedUntil = (keys: readonly ShareKey[]): number =>
  Math.max(-1, ...keys.filter(({ isSum }) => isSum).map(({ day }) => day));

/** The latest sum, and the shares that came after it. */
const liveKeys = (keys: readonly ShareKey[]): ShareKey[] => {
  const until = summedUntil(keys);
  return keys.filter(({ day, isSum }) => day > until || (isSum && day === until));
};

/** Keeps the entries few. Tabs that do this at once write the same sum under the same key, so nothing is lost. */
const sumUpSettledShares = (variant: string, lastDay: number): void => {
  const keys = shareKeys(variant);
  const settled = liveKeys(keys).filter(({ day }) => day <= lastDay);
  if (settled.every(({ isSum }) => isSum)) return;
  const total = withFewIds(addShares(settled.map(({ key }) => readShare(key))));
  const sumKey = `${RECORD_PREFIX}${variant}:${lastDay}:${SUM}`;
  if (!writeEntry(sumKey, FORMAT, total)) return;
  for (const { key, day } of keys) if (day <= lastDay && key !== sumKey) removeEntry(key, FORMAT);
};

/** A record of format 1 has one key, and counts as a share that is never written. */
export const loadRecord = (variant: string): Share =>
  addShares([
    toShare(readEntry(RECORD_PREFIX + variant, 1)),
    ...liveKeys(shareKeys(variant)).map(({ key }) => readShare(key)),
  ]);

/** Tells whether the games were stored. */
export const addToRecord = (variant: string, games: Share): boolean => {
  const today = Math.floor(Date.now() / DAY_MS);
  sumUpSettledShares(variant, today - DAYS_TO_SETTLE);
  // A clock that was set back must not write into a day that is already summed.
  const day = Math.max(today, summedUntil(shareKeys(variant)) + 1);
  thisTab ??= uniqueId();
  const key = `${RECORD_PREFIX}${variant}:${day}:${thisTab}`;
  return writeEntry(key, FORMAT, withFewIds(addShares([readShare(key), games])));
};

export const eraseRecord = (variant: string): void => {
  removeEntry(RECORD_PREFIX + variant, 1);
  for (const { key } of shareKeys(variant)) removeEntry(key, FORMAT);
};
