import { html, nothing, type TemplateResult } from 'lit';
import { captionView, farCaptionView } from './caption.js';
import { controlsView } from './controls.js';
import { cssVars } from './css-vars.js';
import { feltView } from './felt.js';
import { keepKeys } from './keys.js';
import { noticesView } from './notices.js';
import { panelsView } from './panels/panels.js';
import { promptView } from './prompt.js';
import type { Scene } from './scene.js';
import { toolsView } from './tools.js';

/** The slot keeps an article visible when a self-closed tag has swallowed it. */
export const tableView = (scene: Scene): TemplateResult => {
  const { language, board, controls, tools, prompt } = scene;
  return html`<div class="frame" @fullscreenchange=${scene.redraw}>
      <div
        class="table"
        part="table"
        role="group"
        aria-label=${language.messages.title}
        lang=${language.formats.tag}
        dir=${language.rightToLeft ? 'rtl' : nothing}
        data-theme=${scene.theme}
        data-look=${scene.look}
        ${cssVars({ 'beat-ms': scene.beat })}
        @keydown=${keepKeys}
        @keypress=${keepKeys}
        @keyup=${keepKeys}
      >
        ${noticesView(language, scene.problems)}
        <div class="play ${tools.isDrawerOpen ? 'with-drawer' : ''}">
          ${tools.isFullScreen && board.game.setup.humans > 1 ? farCaptionView(board) : nothing} ${feltView(board)}
          <div class="console">${captionView(board)} ${controlsView(controls, toolsView(tools))}</div>
        </div>
        ${prompt ? promptView(language, prompt) : nothing} ${panelsView(scene.panels)}
        <div class="announcer unseen" aria-live="polite"></div>
      </div>
    </div>
    <slot></slot>`;
};
