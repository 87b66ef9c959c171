import type { LookName, Theme } from '../choices.js';
import type { Language } from '../i18n/language.js';
import type { Board } from './board.js';
import type { Controls } from './controls.js';
import type { ConfigErrorDetail } from './notices.js';
import type { Panels } from './panels/panels.js';
import type { Prompt } from './prompt.js';
import type { Tools } from './tools.js';

/** A whole table, as the parts that each view is handed. The view keeps no state of its own. */
export interface Scene {
  language: Language;
  theme: Theme;
  look: LookName;
  /** Every animation lasts some part of a beat. In milliseconds; 0 for none. */
  beat: number;
  problems: readonly ConfigErrorDetail[];
  board: Board;
  controls: Controls;
  tools: Tools;
  prompt: Prompt | undefined;
  panels: Panels;
  redraw(): void;
}
