import { html, nothing, type TemplateResult } from 'lit';
import type { LookName, Theme } from '../../config/choices.js';
import type { Notice } from '../../config/texts.js';
import type { Language } from '../../text/language.js';
import { cssVars } from '../shared/css-vars.js';
import { keepKeys } from './keys.js';
import { noticesView } from './notices.js';
import type { StrayPressGuard } from './stray-presses.js';

/** What both elements stand in. */
export interface FrameProps {
  language: Language;
  theme: Theme;
  look: LookName;
  problems: readonly Notice[];
  /** The slots that the author has filled. */
  slots: readonly string[];
  /** Some child is for no slot, and has something to show. */
  hasContentBeneath: boolean;
  /** The page has no doctype. */
  isQuirky: boolean;
  guard: StrayPressGuard;
}

interface FrameOptions {
  /** Every animation lasts some part of it. In milliseconds. */
  beat?: number;
  /** With this, the frame is a dialog that fills the window. It is called when the browser closes that. */
  leaveWindow?: () => void;
}

/** The slot keeps an article visible when a self-closed tag has swallowed it. */
export const frameView = (
  { language, theme, look, problems, hasContentBeneath, isQuirky, guard }: FrameProps,
  content: unknown,
  { beat = 0, leaveWindow }: FrameOptions = {},
): TemplateResult => {
  const table = html`<div
    class="table"
    part="table"
    role="group"
    aria-label=${language.messages.title}
    lang=${language.formats.tag}
    dir=${language.rightToLeft ? 'rtl' : nothing}
    data-theme=${theme}
    data-look=${look}
    ${cssVars({ 'beat-ms': beat })}
    @keydown=${keepKeys}
    @keypress=${keepKeys}
    @keyup=${keepKeys}
  >
    ${noticesView(language, problems)} ${content}
  </div>`;
  return html`<div class="frame ${isQuirky ? 'quirks' : ''}" @pointerdown=${guard} @keydown=${guard} @click=${guard}>
      ${leaveWindow ? html`<dialog aria-label=${language.messages.fullScreen} @close=${leaveWindow}>${table}</dialog>` : table}
    </div>
    <slot ?hidden=${!hasContentBeneath}></slot>`;
};
