import { html, type TemplateResult } from 'lit';
import type { Language } from '../../text/language.js';
import { plainButton } from '../shared/fields.js';
import { paragraph } from '../shared/text.js';

/** A question to the reader, or a link for them to copy where there is no clipboard. */
export type Prompt = { close(): void; confirm(): void } & ({ about: 'newGame' } | { about: 'link'; url: string });

const selectAll = ({ target }: Event): void => (target as HTMLInputElement).select();

const promptBox = (question: string, { close }: Prompt, answers: TemplateResult): TemplateResult =>
  html`<div
    class="prompt"
    role="dialog"
    aria-label=${question}
    @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && close()}
  >
    ${paragraph(question, 'strong')}
    <div class="answers">${answers}</div>
  </div>`;

/** It opens beneath the controls, where a second tap on the same spot cannot answer it. */
export const promptView = ({ messages }: Language, prompt: Prompt): TemplateResult => {
  if (prompt.about === 'newGame') {
    const answers = html`${plainButton(messages.keepPlaying, prompt.close, 'new-game')}
    ${plainButton(messages.newGame, prompt.confirm)}`;
    return promptBox(messages.giveUp, prompt, answers);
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
    ${plainButton(messages.close, prompt.close, 'link')}`;
  return promptBox(messages.copyThisLink, prompt, answers);
};
