import { hasNextRound } from '../engine/rounds.js';
import type { GameState } from '../engine/types.js';

/** How a person asked for a move. A finger or a mouse may bounce; a key does not. */
export type Press = 'pointer' | 'key';

/** What the table is waiting for. */
export type Stage =
  /** The reader, to take up a saved game, or a new deal for their own players, or to leave it. */
  | { name: 'offering'; isNewDeal: boolean }
  /** Back or Next, in a figure, where nothing moves by itself. */
  | { name: 'stepping' }
  /** The players, to say who won their roll-off with real dice. */
  | { name: 'rollingOff' }
  /** A press, before a computer moves. */
  | { name: 'paused' }
  /** A person's throw or pick. */
  | { name: 'readersMove' }
  /** A moment between two people's moves. */
  | { name: 'handover' }
  /** A claim, for as long as the reader likes. */
  | { name: 'awaitingClaim' }
  /** The moment for a move that needs no press: a computer's, an auto-played seat's or a script's. */
  | { name: 'automaticMove' }
  /** The dice, to land. */
  | { name: 'tumbling'; thenPause?: boolean; press?: Press }
  /** The win, to be seen, so that one tap too many does not sweep it away. */
  | { name: 'celebrating' }
  /** The next round or game, to be asked for. */
  | { name: 'over' };

export interface MainButton {
  action: 'roll' | 'start' | 'pause' | 'pick' | 'goOn' | 'nextRound' | 'playAgain' | 'continue';
  ready: boolean;
}

/** What the main button does at a stage, and whether it can be pressed. */
export const buttonAt = (stage: Stage, game: GameState): MainButton => {
  const move = game.phase === 'playing' ? 'roll' : 'pick';
  const sequel = hasNextRound(game) ? 'nextRound' : 'playAgain';
  switch (stage.name) {
    case 'offering':
      if (stage.isNewDeal) return { action: 'start', ready: true };
      return { action: game.phase === 'over' && !hasNextRound(game) ? 'playAgain' : 'continue', ready: true };
    case 'stepping':
    case 'paused':
      return { action: 'start', ready: true };
    case 'readersMove':
      return { action: move, ready: true };
    case 'rollingOff':
    case 'handover':
      return { action: move, ready: false };
    case 'awaitingClaim':
      return { action: 'goOn', ready: true };
    case 'automaticMove':
    case 'tumbling':
      return game.setup.humans ? { action: move, ready: false } : { action: 'pause', ready: true };
    case 'celebrating':
      return { action: sequel, ready: false };
    case 'over':
      return { action: sequel, ready: true };
  }
};
