import { html, nothing, type TemplateResult } from 'lit';
import type { Language } from '../i18n/language.js';
import { plainButton } from './fields.js';
import { paragraph } from './text.js';

export type Prompt = { about: 'newGame' } | { about: 'link'; url: string; copied: boolean };

export interface Prompting extends Language {
  prompt: Prompt | undefined;
  newGame(): void;
  closePrompt(): void;
}

const selectAll = ({ target }: Event): void => (target as HTMLInputElement).select();

const promptBox = (question: string, close: () => void, content: TemplateResult): TemplateResult =>
  html`<div
    class="prompt"
    role="dialog"
    aria-label=${question}
    @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && close()}
  >
    ${paragraph(question, 'strong')}
    <div class="answers">${content}</div>
  </div>`;

/** It takes the place of the controls. Its harmless answer stands where the button that opened it stood. */
export const promptView = ({ prompt, messages, newGame, closePrompt }: Prompting): TemplateResult | typeof nothing => {
  if (!prompt) return nothing;
  if (prompt.about === 'newGame') {
    const answers = html`${plainButton(messages.keepPlaying, closePrompt, 'new-game')}
    ${plainButton(messages.newGame, newGame)}`;
    return promptBox(messages.giveUp, closePrompt, answers);
  }
  const answers = html`<input
      class="plain"
      readonly
      dir="ltr"
      data-focus="link"
      aria-label=${messages.link}
      .value=${prompt.url}
      @focus=${selectAll}
    />
    ${plainButton(messages.close, closePrompt, 'link')}`;
  return promptBox(prompt.copied ? messages.linkCopied : messages.copyThisLink, closePrompt, answers);
};
