import type { Character } from '../../../config/cast.js';
import type { Setup } from '../../../engine/types.js';
import type { Language } from '../../../text/language.js';

export interface DraftPlayer {
  /** Blank for a default. */
  name: string;
  defaultName?: string;
  isPerson: boolean;
  character: Character;
}

/** A game as the reader is putting it together. */
export interface Draft {
  players: readonly DraftPlayer[];
  /** Its own players and chips are ignored, and `first` counts among these players. */
  setup: Setup;
  /** Undefined for the game's usual number. */
  chips: number | undefined;
  realDice: boolean;
}

export interface Seating {
  seat: number;
  name: string;
}

export interface SettingsPanel extends Language {
  draft: Draft;
  /** Where each player will sit, and what they will be called. */
  seating: readonly Seating[];
  /** Puts the cursor in the last player's name. */
  askLastName(): void;
  edit(changes: Partial<Draft>): void;
  start(): void;
}
