import type { GameConfig } from '../config/game-config.js';
import { TableMatch } from '../game/table-match.js';
import type { OwnGames } from './own-games.js';
import type { SavedGame, SavedGames } from './saved-games.js';

const MONTH_MS = 30 * 86_400_000;

const isRecent = ({ saved }: SavedGame): boolean => !saved || Date.now() - saved < MONTH_MS;

/** What a table shows a reader who comes back. Age may decide that, and nothing else. */
export class Offer {
  readonly #games: SavedGames;
  readonly #own: OwnGames;
  /** A game that another tab begins later is not offered. */
  readonly #idsOnLoading: string[];
  /** A new deal for the reader's own players. It has no entry, and so no name. */
  readonly #fresh: SavedGame | undefined;

  constructor(games: SavedGames, own: OwnGames, { seed }: GameConfig) {
    this.#games = games;
    this.#own = own;
    this.#idsOnLoading = games.list.map(({ match }) => match.id);
    const game = own.inForce;
    const match = game && TableMatch.first({ setup: game.setup, dice: [], seed });
    this.#fresh = game && match && { ...game, match, name: '', saved: 0, own: true, staged: false };
  }

  /**
   * The game played last, from the page's link if it has one. A finished one is offered if it is the reader's own, to play
   * again, or if its dice were real, as the last throw may have been entered wrongly. With none to offer, the reader's own players still get their seats.
   */
  gameFor(link: string | undefined): SavedGame | undefined {
    const last = this.#games.list.find(
      (game) => this.#idsOnLoading.includes(game.match.id) && (!link || game.link === link),
    );
    const hasOwn = !!this.#own.inForce;
    if (last && isRecent(last) && (last.own ? !this.#own.isAside : last.realDice || !last.match.isFinished))
      return last;
    return hasOwn && !link ? this.#fresh : undefined;
  }
}
