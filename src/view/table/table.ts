import { html, nothing, type TemplateResult } from 'lit';
import { captionView, farCaptionView } from './caption.js';
import { controlsView } from '../controls/controls.js';
import { feltView } from './felt.js';
import { frameView } from '../frame/frame.js';
import { panelsView } from '../panels/panels.js';
import { promptView } from '../controls/prompt.js';
import type { Scene } from './scene.js';
import { stepperView } from '../controls/stepper.js';
import { toolsView } from '../controls/tools.js';

const playView = ({ board, controls, tools }: Scene): TemplateResult =>
  html`<div class="play ${tools.isDrawerOpen ? 'with-drawer' : ''}">
    ${tools.isFullScreen && board.game.setup.humans > 1 ? farCaptionView(board) : nothing} ${feltView(board)}
    <div class="console">${captionView(board)} ${controlsView(controls, toolsView(tools))}</div>
  </div>`;

export const tableView = (scene: Scene): TemplateResult => {
  const { language, board, stepper, prompt } = scene;
  const diagram =
    stepper &&
    html`<div class="diagram ${stepper.steps ? '' : 'still'}">
      ${feltView(board)} ${stepperView(stepper, captionView(board))}
    </div>`;
  return frameView(
    scene,
    html`${diagram ?? playView(scene)} ${prompt ? promptView(language, prompt) : nothing} ${panelsView(scene.panels)}
      <div class="announcer unseen" aria-live="polite"></div>`,
  );
};
