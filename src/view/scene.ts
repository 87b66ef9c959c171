import type { Theme } from '../choices.js';
import type { Language } from '../i18n/language.js';
import type { Board } from './board.js';
import type { Controls } from './controls.js';
import type { ConfigErrorDetail } from './notices.js';
import type { Panels } from './panels/panels.js';

/** A whole table, as the parts that each view is handed. The view keeps no state of its own. */
export interface Scene {
  language: Language;
  theme: Theme;
  problems: readonly ConfigErrorDetail[];
  board: Board;
  controls: Controls;
  panels: Panels;
}
