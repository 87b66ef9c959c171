import { html, nothing, type TemplateResult } from 'lit';
import { plainButton } from '../shared/fields.js';
import { paragraph } from '../shared/text.js';
import type { TableProps } from '../table/props.js';

const selectAll = ({ target }: Event): void => (target as HTMLInputElement).select();

const promptBox = (question: string, close: () => void, answers: TemplateResult): TemplateResult =>
  html`<div
    class="prompt"
    role="dialog"
    aria-label=${question}
    @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && close()}
  >
    ${paragraph(question, 'strong')}
    <div class="answers">${answers}</div>
  </div>`;

/** It asks first only if a game would be lost, as it is where none is saved. */
export const startOrAsk = ({ match, saving, setUi }: TableProps, start: () => void): void => {
  if (match.isUnderWay && !match.isFigure && !saving.keepsGames) setUi({ prompt: { about: 'newGame', start } });
  else start();
};

export const promptView = ({ ui: { prompt }, messages, setUi }: TableProps): TemplateResult | typeof nothing => {
  if (!prompt) return nothing;
  const close = (): void => setUi({ prompt: undefined });
  if (prompt.about === 'newGame') {
    const answers = html`${plainButton(messages.keepPlaying, close, 'new-game')}
    ${plainButton(messages.newGame, () => prompt.start())}`;
    return promptBox(messages.giveUp, close, answers);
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
    ${plainButton(messages.close, close, 'link')}`;
  return promptBox(messages.copyThisLink, close, answers);
};

/** Nobody misses a game that only computers play. */
export const warnsOfSaving = ({ hasSavingFailed, setup, config, ui }: TableProps): boolean =>
  hasSavingFailed && setup.humans > 0 && !config.autoplay && !ui.isWarningClosed;

/** It takes no focus, as the game goes on. */
export const savingWarningView = (table: TableProps): TemplateResult | typeof nothing => {
  const { messages, setUi } = table;
  if (!warnsOfSaving(table)) return nothing;
  return html`<div class="prompt">
    ${paragraph(messages.notSaved)} ${plainButton(messages.close, () => setUi({ isWarningClosed: true }))}
  </div>`;
};
