// The games that a table keeps, and which of them go when there are too many.
import type { Cast } from '../config/cast.js';
import { EXCLUSIONS } from '../config/choices.js';
import { unlessRefused } from '../engine/errors.js';
import { TableMatch } from '../game/table-match.js';
import { uniqueId } from '../game/unique-id.js';
import { toCast } from './preferences.js';
import { savedAt, type Entry } from './device.js';
import type { TableStore } from './table-store.js';

const MAX_UNDER_WAY = 5;

/** What a game needs, besides its code, to go on as it was. */
export interface GameDetails {
  cast: Cast;
  /** The reader set it up in Settings. */
  own: boolean;
  realDice: boolean;
  /** It has the author's `dice`. */
  staged: boolean;
  /** A digest of the link that the page was opened by, if any. */
  link?: string;
}

export interface SavedGame extends GameDetails {
  /** The name of its entry. */
  name: string;
  saved: number;
  match: TableMatch;
}

export const gamesPrefix = (author: string): string => `${author}:game:`;

export const matchIn = ({ code, id, exclusion }: Entry): TableMatch | undefined => {
  if (typeof code !== 'string' || typeof id !== 'string') return undefined;
  return unlessRefused(() =>
    TableMatch.fromCode(code, { id, exclusion: EXCLUSIONS.find((reason) => reason === exclusion) }),
  );
};

/** Drops a copy if another has been played further. Of equal copies, it keeps the newest. */
const withoutOvertaken = (games: readonly SavedGame[]): SavedGame[] =>
  games.filter(
    ({ match }, rank) =>
      !games.some(
        (other, otherRank) =>
          otherRank !== rank && match.leadsTo(other.match) && (otherRank < rank || !other.match.leadsTo(match)),
      ),
  );

const furthestFirst = ({ match: a }: SavedGame, { match: b }: SavedGame): number =>
  b.game.round - a.game.round || b.step - a.step;

/** One table's games, for one set-up of the author's. */
export class SavedGames {
  readonly #store: TableStore;
  readonly author: string;
  /** Each opening of a match has an entry of its own, so no two tabs write the same one. */
  readonly #names = new WeakMap<TableMatch, string>();
  /** By name and code, as replaying one takes a while. */
  #matches = new Map<string, TableMatch | undefined>();

  constructor(store: TableStore, author: string) {
    this.#store = store;
    this.author = author;
  }

  /** The latest first. */
  get list(): SavedGame[] {
    return withoutOvertaken(this.#all);
  }

  /** A match with no move is kept only if it is the reader's own. */
  save(match: TableMatch, details: GameDetails): void {
    const name = this.#names.get(match) ?? gamesPrefix(this.author) + uniqueId();
    this.#names.set(match, name);
    const { code, id, exclusion, isFinished } = match;
    if (match.canUndo || details.own) {
      this.#store.write(name, { code, id, exclusion, finished: isFinished, ...details });
      this.#matches.set(`${name} ${code}`, match);
    } else this.#store.remove(name);
    if (this.#surplus(name).length) this.#removeSurplus(name);
  }

  has(match: TableMatch): boolean {
    return 'code' in this.#store.get(this.#names.get(match) ?? '');
  }

  /** Whether the device has refused its latest position. */
  isUnsaved(match: TableMatch): boolean {
    return this.#store.isUnsaved(this.#names.get(match) ?? '');
  }

  /** The copies that it has overtaken go too, or they would take its place. */
  remove({ match }: SavedGame): void {
    this.#store.reread();
    for (const game of this.#all) if (game.match.leadsTo(match)) this.#store.remove(game.name);
  }

  get #all(): SavedGame[] {
    const known = this.#matches;
    this.#matches = new Map();
    return this.#store.list(gamesPrefix(this.author)).flatMap(([name, entry]) => {
      const key = `${name} ${String(entry.code)}`;
      const match = known.get(key) ?? matchIn(entry);
      this.#matches.set(key, match);
      if (!match) return [];
      const cast = toCast(entry.cast, match.game.seats.length);
      const link = typeof entry.link === 'string' ? entry.link : undefined;
      return {
        name,
        saved: savedAt(entry),
        match,
        cast,
        own: entry.own === true,
        realDice: entry.realDice === true,
        staged: entry.staged === true,
        link,
      };
    });
  }

  /** All but the latest finished game, the latest with no move, and the five under way that would be missed most. */
  #surplus(inPlay: string): SavedGame[] {
    const all = this.#all;
    const games = withoutOvertaken(all);
    const underWay = games
      .filter(({ match }) => match.isUnderWay)
      .sort((a, b) => Number(b.name === inPlay) - Number(a.name === inPlay) || furthestFirst(a, b));
    const kept = [
      games.find(({ match }) => match.isFinished),
      games.find(({ match }) => !match.canUndo),
      ...underWay.slice(0, MAX_UNDER_WAY),
    ];
    return all.filter((game) => !kept.includes(game));
  }

  /** A game on the device never gives way to one that is only in memory. */
  #removeSurplus(inPlay: string): void {
    const store = this.#store;
    store.reread();
    const isAllStored = !this.#all.some(({ name }) => store.isUnsaved(name));
    for (const { name } of this.#surplus(inPlay)) if (isAllStored || store.isUnsaved(name)) store.remove(name);
  }
}
