// The games that can take the table, each as a match with the set-up that belongs to it.
import { CHARACTERS, type Cast } from '../../config/cast.js';
import type { Mode } from '../../config/choices.js';
import type { ChosenGame, ConfigInForce } from '../../config/in-force.js';
import type { OwnGame } from '../../config/own-game.js';
import { isSameJson } from '../../engine/lists.js';
import { TableMatch } from '../../game/table-match.js';
import { chosenDiceOf, type SavedGame } from '../../storage/saved-games.js';
import type { Link } from './links.js';

export interface GameToOpen {
  match: TableMatch;
  /** The reader's or a link's; or the page's; or whichever is in force. */
  setup: ChosenGame | 'pages' | 'unchanged';
}

type Authors = ConfigInForce['authors'];

const gameConfigOf = ({ game, seed }: TableMatch): ChosenGame['gameConfig'] => ({
  setup: game.setup,
  dice: [],
  seed: seed?.key,
});

const modeOf = (realDice: boolean): Mode => (realDice ? 'real-dice' : 'play');

/** The match becomes the reader's own. */
export const asOwnGame = (match: TableMatch, { cast, realDice }: Omit<OwnGame, 'setup'>): GameToOpen => ({
  match,
  setup: { gameConfig: gameConfigOf(match), cast, mode: modeOf(realDice), isOwn: true },
});

/** A match from a code brings its own set-up, which may be just the author's. */
const asVisitor = (
  match: TableMatch,
  { characters, typed }: Cast,
  authors: Authors,
  realDice?: boolean,
): GameToOpen => {
  const mode = realDice === undefined ? undefined : modeOf(realDice);
  const isAuthors = isSameJson(match.game.setup, authors.gameConfig.setup);
  if (isAuthors && !mode && isSameJson(characters, CHARACTERS)) return { match, setup: 'pages' };
  const cast = { characters, typed: isAuthors ? authors.cast.typed : typed };
  return { match, setup: { gameConfig: gameConfigOf(match), cast, mode, isOwn: false } };
};

/** The match in play, for whoever has it now. */
export const withDice = (
  match: TableMatch,
  { isOwnGame, cast, authors }: ConfigInForce,
  realDice: boolean,
): GameToOpen =>
  isOwnGame
    ? asOwnGame(match, { cast, realDice })
    : asVisitor(match, cast, authors, modeOf(realDice) === authors.mode ? undefined : realDice);

/** A fresh deal. It has the seed of the game that it `follows`, and none of the author's staged throws. */
export const fromSettings = (own: OwnGame, follows: TableMatch): GameToOpen => {
  const isSame = isSameJson(own.setup, follows.game.setup) && !follows.hasStagedThrows;
  return asOwnGame(isSame ? follows.again() : TableMatch.first({ ...gameConfigOf(follows), setup: own.setup }), own);
};

/** It has a copy of the match to play on. */
export const fromSavedGame = (saved: SavedGame, authors: Authors): GameToOpen => {
  const { code, id, exclusion } = saved.match;
  const match = TableMatch.fromCode(
    code,
    { id, exclusion },
    saved.own && !saved.staged ? undefined : authors.gameConfig,
  );
  return saved.own ? asOwnGame(match, saved) : asVisitor(match, saved.cast, authors, chosenDiceOf(saved));
};

/** It throws if the code is refused. */
export const fromLink = ({ code, characters, realDice }: Link, authors: Authors): GameToOpen => {
  const match = TableMatch.fromCode(code, { exclusion: 'loaded' }, authors.gameConfig);
  return asVisitor(match, { characters, typed: [] }, authors, realDice);
};

/** The next game for the same players. */
export const dealtAgain = ({ match, setup }: GameToOpen): GameToOpen => ({ match: match.again(), setup });
