// The games that a table keeps, and which of them makes way when there are too many.
import type { Cast } from '../config/cast.js';
import { EXCLUSIONS } from '../config/choices.js';
import { isWhole } from '../engine/checks.js';
import { codeOf, readCode } from '../engine/code/code.js';
import { unlessRefused } from '../engine/errors.js';
import { isSameJson } from '../engine/lists.js';
import { withPlayers } from '../engine/match/match.js';
import { digestOf } from '../engine/random.js';
import { TableMatch } from '../game/table-match.js';
import { uniqueId } from '../game/unique-id.js';
import { savedAt, type Entry } from './device.js';
import { toCast } from './own-games.js';
import type { Renames } from './results.js';
import type { NamedEntry, TableStore } from './table-store.js';

const USUAL_ROOM = 5;

/** What a game needs, besides its code, to go on as it was. */
export interface GameDetails {
  cast: Cast;
  /** The reader set it up in Settings. */
  own: boolean;
  realDice: boolean;
  /** A link or the reader has said whether the dice are real. Where nobody has, the page says. */
  linkedDice?: boolean;
  /** It has the author's `dice`. */
  staged: boolean;
  /** A digest of the link that the page was opened by, if any. */
  link?: string;
}

export interface SavedGame extends GameDetails {
  /** The name of its entry. */
  name: string;
  /** 0 if that is not known. */
  saved: number;
  match: TableMatch;
}

/** Whether it goes on with real dice, or nothing if the page says. */
export const chosenDiceOf = ({ own, linkedDice, realDice }: GameDetails): boolean | undefined =>
  own || linkedDice ? realDice : undefined;

export const gamesPrefix = (author: string): string => `${author}:game:`;

export const roomName = (author: string): string => `${author}:room`;

/** Its code is all that it cannot do without. In place of a damaged id, it gets one that every tab agrees on. */
export const matchIn = ({ code, id, exclusion, realDice }: Entry): TableMatch | undefined => {
  if (typeof code !== 'string') return undefined;
  // Earlier releases had one word for real dice and for those that a script gave.
  const reason = realDice && exclusion === 'staged' ? 'realDice' : exclusion;
  return unlessRefused(() =>
    TableMatch.fromCode(code, {
      id: id && typeof id === 'string' ? id : digestOf(code),
      exclusion: EXCLUSIONS.find((known) => known === reason),
    }),
  );
};

const toSavedGame = ([name, entry]: NamedEntry, match: TableMatch): SavedGame => ({
  name,
  saved: savedAt(entry),
  match,
  cast: toCast(entry.cast, match.game.seats.length),
  own: entry.own === true,
  realDice: entry.realDice === true,
  linkedDice: entry.linkedDice === true,
  staged: entry.staged === true,
  link: typeof entry.link === 'string' ? entry.link : undefined,
});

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
  readonly #author: string;
  /** Each opening of a match has an entry of its own, so no two tabs write the same one. */
  readonly #names = new WeakMap<TableMatch, string>();
  /** By name and code, as replaying one takes a while. */
  #matches = new Map<string, TableMatch | undefined>();
  /** The name of the entry that this tab saved last. */
  #inPlay = '';
  /** By name, the games that were removed or made way on this visit, with what they need to be put back. */
  readonly #removed = new Map<string, { game: SavedGame; entry: Entry }>();
  /** The latest game under way that went to make room. */
  madeWay: SavedGame | undefined;

  constructor(store: TableStore, author: string) {
    this.#store = store;
    this.#author = author;
  }

  /** The latest first. */
  get list(): SavedGame[] {
    return withoutOvertaken(this.#all);
  }

  /** How many games under way it keeps. That is more than usual if a backup has brought more. */
  get room(): number {
    const { games } = this.#store.get(roomName(this.#author));
    return isWhole(games, USUAL_ROOM, 1e6) ? games : USUAL_ROOM;
  }

  get removed(): SavedGame[] {
    return [...this.#removed.values()].map(({ game }) => game);
  }

  /** A match with no move is kept only if it is the reader's own. */
  save(match: TableMatch, details: GameDetails): void {
    const name = this.#names.get(match) ?? gamesPrefix(this.#author) + uniqueId();
    this.#names.set(match, name);
    this.#inPlay = name;
    const { code, id, exclusion, isFinished } = match;
    if (match.canUndo || details.own) {
      this.#store.write(name, { code, id, exclusion, finished: isFinished, ...details });
      this.#matches.set(`${name} ${code}`, match);
    } else this.#store.remove(name);
    this.#makeRoom([name]);
  }

  /** Another tab may have played a game on, or removed it, since it was drawn. */
  latestOf({ name, match }: SavedGame): SavedGame | undefined {
    this.#store.reread();
    return this.list.find((game) => game.name === name || match.leadsTo(game.match));
  }

  has(match: TableMatch): boolean {
    return 'code' in this.#store.get(this.#names.get(match) ?? '');
  }

  /** Whether the device has refused its latest position. */
  isUnsaved(match: TableMatch): boolean {
    return this.#store.isUnsaved(this.#names.get(match) ?? '');
  }

  /** Their wins would otherwise go to the old names. A game that already seats a new name is about other people. */
  renamePlayers(renames: Renames): void {
    for (const { name, match, cast } of this.#all) {
      const { players } = match.game.setup;
      const renamed = players.map((player) => renames.get(player) ?? player);
      if (isSameJson(renamed, players) || new Set(renamed).size < renamed.length) continue;
      const code = codeOf(withPlayers(readCode(match.code), renamed));
      const typed = [...cast.typed, ...renames.values()].filter((player) => renamed.includes(player));
      this.#store.write(name, { ...this.#store.get(name), code, cast: { ...cast, typed } });
    }
  }

  /** The copies that it has overtaken go too, or they would take its place. */
  remove(game: SavedGame): void {
    this.#removed.set(game.name, { game, entry: this.#store.get(game.name) });
    this.#store.reread();
    for (const { name, match } of this.#all) if (match.leadsTo(game.match)) this.#store.remove(name);
  }

  putBack({ name }: SavedGame): void {
    this.#store.takeIn([[name, this.#removed.get(name)?.entry ?? {}]]);
    this.#removed.delete(name);
    this.#makeRoom([name, this.#inPlay]);
  }

  get #all(): SavedGame[] {
    const known = this.#matches;
    this.#matches = new Map();
    return this.#store.list(gamesPrefix(this.#author)).flatMap(([name, entry]) => {
      const key = `${name} ${String(entry.code)}`;
      const match = known.get(key) ?? matchIn(entry);
      this.#matches.set(key, match);
      return match ? toSavedGame([name, entry], match) : [];
    });
  }

  /** All but the `spared`, the latest finished game, the latest with no move, and those under way that have got furthest. */
  #surplus(spared: readonly string[]): SavedGame[] {
    const all = this.#all;
    const games = withoutOvertaken(all);
    const isSpared = ({ name }: SavedGame): boolean => spared.includes(name);
    const underWay = games
      .filter(({ match }) => match.isUnderWay)
      .sort((a, b) => Number(isSpared(b)) - Number(isSpared(a)) || furthestFirst(a, b));
    const kept = [
      ...games.filter(isSpared),
      games.find(({ match }) => match.isFinished),
      games.find(({ match }) => !match.canUndo),
      ...underWay.slice(0, this.room),
    ];
    return all.filter((game) => !kept.includes(game));
  }

  /** A game on the device never gives way to one that is only in memory. */
  #makeRoom(spared: readonly string[]): void {
    if (!this.#surplus(spared).length) return;
    const store = this.#store;
    store.reread();
    const isAllStored = !this.#all.some(({ name }) => store.isUnsaved(name));
    const going = this.#surplus(spared).filter(({ name }) => isAllStored || store.isUnsaved(name));
    const underWay = this.list.filter(({ match }) => match.isUnderWay);
    for (const game of underWay.filter((game) => going.some(({ name }) => name === game.name))) {
      this.madeWay = game;
      this.#removed.set(game.name, { game, entry: store.get(game.name) });
    }
    for (const { name } of going) store.remove(name);
  }
}
