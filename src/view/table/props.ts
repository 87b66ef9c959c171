// All that the table's view is handed. The view keeps no state of its own.
import type { Cast } from '../../config/cast.js';
import type { Panel } from '../../config/choices.js';
import type { ConfigInForce, ReaderSettings } from '../../config/in-force.js';
import type { OwnGame, SettingsForm } from '../../config/own-game.js';
import type { Action } from '../../engine/types.js';
import type { History } from '../../game/history.js';
import { buttonAt, type MainButton, type Press, type Stage } from '../../game/stage.js';
import type { TableMatch } from '../../game/table-match.js';
import { TIMINGS } from '../../game/timings.js';
import type { SavedGame, SavedGames } from '../../storage/saved-games.js';
import { figureContext, setupContext, type GameContext } from '../../text/names.js';
import type { Replay } from '../controls/stepper.js';
import type { FrameProps } from '../frame/frame.js';
import type { FullScreen } from '../frame/full-screen.js';
import type { OddsTrail } from '../panels/odds.js';
import type { RecordProps } from '../panels/record.js';

/** A move that is not due rejects. */
export interface Moves {
  pickOrClaim(action: Action): Promise<void>;
  enterThrow(dice: readonly number[]): Promise<void>;
  undo(): Promise<void>;
  stepOn(): Promise<void>;
}

/** What else a press can do. */
export interface Commands {
  pressMainButton(press: Press): void;
  undoPersonsMove(): void;
  goToStep(step: number): void;
  chooseFirst(seat: number): void;
  newGame(): void;
  continueGame(saved: SavedGame): void;
  removeGame(saved: SavedGame): void;
  putBackGame(saved: SavedGame): void;
  clearTally(): void;
  forgetTable(): void;
  startOwnGame(own: OwnGame): void;
  goBackToPagesGame(): void;
  correctNames(own: OwnGame): void;
  chooseDice(realDice: boolean): void;
  chooseSettings(settings: ReaderSettings): void;
}

/** What the reader has opened or begun on the screen, which is no part of the game. */
export interface UiState {
  panel?: Panel | 'saved' | 'none';
  /** On a narrow table, most of the tools are in a drawer. */
  isDrawerOpen?: boolean;
  fullScreen?: FullScreen;
  /** Choices in Settings that have not been applied yet. */
  form?: SettingsForm;
  /** A question to the reader, or a link for them to copy where there is no clipboard. */
  prompt?: { about: 'newGame'; start(): void } | { about: 'link'; url: string };
  /** What the reader is being asked whether to erase, or to merge. */
  asking?: 'tally' | 'record' | 'table' | 'player';
  /** Real dice: the faces of a throw that is half entered. */
  entered: readonly number[];
  isResultAside?: boolean;
  isLinkCopied?: boolean;
  /** The reader has closed the warning that a game could not be saved. */
  isWarningClosed?: boolean;
  /** The game that made way, once the reader has closed the notice of it. */
  knownToBeGone?: SavedGame;
}

export type SetUi = (changes: Partial<UiState>, afterRender?: (root: ShadowRoot) => void) => void;

interface SavingProps {
  /** There are none unless the author allows it. */
  games: Pick<SavedGames, 'list' | 'removed' | 'madeWay' | 'room'> | undefined;
  own: { latest: OwnGame | undefined };
  /** Each seat's wins so far, where several people play. */
  tallyOf(match: TableMatch): readonly number[] | undefined;
  /** A new name that already has wins, which a correction would mix with another's. */
  mergedBy(before: readonly string[], after: readonly string[]): string | undefined;
}

/** The game to show, which need not be the one in play. */
export interface Shown {
  match: TableMatch;
  cast: Cast;
  /** Whether that match is played with real dice. */
  realDice: boolean;
  isPagesGame: boolean;
  stage: Stage;
  /** For each number, how often it has come up at this table. */
  throws: { seen: readonly number[] };
}

interface GivenProps extends Shown {
  frame: FrameProps;
  config: ConfigInForce;
  /** How long there is to claim, in milliseconds, while that clock runs. */
  claimTime: number | undefined;
  saving: SavingProps;
  hasSavingFailed: boolean;
  isLinkDamaged: boolean;
  isInSight: boolean;
  canFillScreen: boolean;
  odds: OddsTrail;
  record: RecordProps;
  replay: Replay;
  ui: UiState;
  setUi: SetUi;
  moves: Moves;
  commands: Commands;
  linkTo(game: { code: string; characters: Cast['characters']; realDice: boolean }): string;
}

export interface TableProps extends GivenProps, GameContext {
  history: History;
  button: MainButton;
  /** Every animation lasts some part of a beat. In milliseconds; 0 for none. */
  beat: number;
  /** The dice are seen in the air. */
  tumbling: boolean;
}

/** Adds what many parts of the view would each work out. */
export const tableProps = (given: GivenProps): TableProps => {
  const { frame, config, match, cast, stage, isInSight } = given;
  const { game, history } = match;
  const beat = isInSight ? TIMINGS[config.speed].beat : 0;
  const tumbling = stage.name === 'tumbling' && beat > 0;
  const context = (match.isFigure ? figureContext : setupContext)(frame.language, game.setup, cast);
  return { ...given, ...context, game, history, button: buttonAt(stage, game), beat, tumbling };
};

export const openPanelOf = ({ panels }: ConfigInForce, ui: UiState): Panel | undefined =>
  panels.find((panel) => panel === ui.panel);

/** Whether the main button's move is this one, and can be made now. */
export const isDue = ({ button }: TableProps, action: MainButton['action']): boolean =>
  button.action === action && button.ready;

/** The seat to show as having the turn, if any does. */
export const turnOf = ({ game, stage }: TableProps): number | undefined =>
  game.phase === 'over' || stage.name === 'offering' || stage.name === 'rollingOff' ? undefined : game.turn;
