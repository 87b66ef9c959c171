import { html, nothing, type TemplateResult } from 'lit';
import { captionView } from './caption.js';
import { controlsView } from './controls.js';
import { feltView } from './felt.js';
import { noticesView } from './notices.js';
import { panelsView } from './panels/panels.js';
import type { Scene } from './scene.js';

/** Typing in a field must not fire the page's one-key shortcuts. Tab stays the page's business. */
const keepKeys = (event: KeyboardEvent): void => {
  if ((event.target as Element).matches('input, select') && event.key !== 'Tab') event.stopPropagation();
};

/** The slot keeps an article visible when a self-closed tag has swallowed it. */
export const tableView = ({ language, theme, problems, board, controls, panels }: Scene): TemplateResult =>
  html`<div class="frame">
      <div
        class="table"
        part="table"
        role="group"
        aria-label=${language.messages.title}
        lang=${language.formats.tag}
        dir=${language.rightToLeft ? 'rtl' : nothing}
        data-theme=${theme}
        data-speed=${controls.speed}
        @keydown=${keepKeys}
        @keypress=${keepKeys}
        @keyup=${keepKeys}
      >
        ${noticesView(language, problems)} ${feltView(board)} ${captionView(board)} ${controlsView(controls)}
        ${panelsView(panels)}
        <div class="announcer" aria-live="polite"></div>
      </div>
    </div>
    <slot></slot>`;
