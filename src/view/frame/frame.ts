import { html, nothing, type TemplateResult } from 'lit';
import type { LookName, Theme } from '../../config/choices.js';
import type { Language } from '../../text/language.js';
import { cssVars } from '../shared/css-vars.js';
import { keepKeys } from './keys.js';
import { noticesView, type ConfigErrorDetail } from './notices.js';

/** What both elements stand in. */
export interface Frame {
  language: Language;
  theme: Theme;
  look: LookName;
  /** Every animation lasts some part of a beat. In milliseconds; 0 for none. */
  beat: number;
  problems: readonly ConfigErrorDetail[];
}

/** Holds the place of an element that is not drawn yet. */
export const placeholderView = (kind: 'game' | 'example' | 'odds'): TemplateResult =>
  html`<div class="frame" data-placeholder=${kind}></div>
    <slot></slot>`;

/** The slot keeps an article visible when a self-closed tag has swallowed it. */
export const frameView = ({ language, theme, look, beat, problems }: Frame, content: unknown): TemplateResult =>
  html`<div class="frame">
      <div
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
      </div>
    </div>
    <slot></slot>`;
