import type { Board } from './board.js';
import type { Controls } from '../controls/controls.js';
import type { Frame } from '../frame/frame.js';
import type { Panels } from '../panels/panels.js';
import type { Prompt } from '../controls/prompt.js';
import type { Stepper } from '../controls/stepper.js';
import type { Tools } from '../controls/tools.js';

/** A whole table, as the parts that each view is handed. The view keeps no state of its own. */
export interface Scene extends Frame {
  board: Board;
  controls: Controls;
  tools: Tools;
  /** In a figure, it takes the place of the controls and the tools. */
  stepper: Stepper | undefined;
  prompt: Prompt | undefined;
  panels: Panels;
}
