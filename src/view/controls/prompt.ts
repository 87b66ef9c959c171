import { html, nothing, type TemplateResult } from 'lit';
import { nameSavedGame } from '../panels/saved-games.js';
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
  if (match.isUnderWay && !match.isFigure && !saving.games) setUi({ prompt: { about: 'newGame', start } });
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

interface Warning {
  words: string;
  close(): void;
}

/** What the reader must be told about saving. Nobody misses an unsaved game that only computers play. */
export const savingWarningOf = (table: TableProps): Warning | undefined => {
  const { hasSavingFailed, saving, setup, config, ui, messages, formats, setUi } = table;
  if (hasSavingFailed && setup.humans > 0 && !config.autoplay && !ui.isWarningClosed)
    return { words: messages.notSaved, close: () => setUi({ isWarningClosed: true }) };
  const { madeWay: gone, room = 0 } = saving.games ?? {};
  if (!gone || gone === ui.knownToBeGone) return undefined;
  const words = messages.savedGames.madeWay(formats.number(room), nameSavedGame(table, gone));
  return { words, close: () => setUi({ knownToBeGone: gone }) };
};

/** It takes no focus, as the game goes on. */
export const savingWarningView = (table: TableProps): TemplateResult | typeof nothing => {
  const warning = savingWarningOf(table);
  if (!warning) return nothing;
  return html`<div class="prompt">
    ${paragraph(warning.words)} ${plainButton(table.messages.close, warning.close)}
  </div>`;
};
