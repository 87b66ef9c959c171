import { html, type TemplateResult } from 'lit';
import { formOf, ownGameOf, type SettingsForm } from '../../../config/own-game.js';
import type { Language } from '../../../text/language.js';
import { bringTableIntoView } from '../../effects/focus.js';
import type { SetUi, TableProps } from '../../table/props.js';
import { gameView } from './game.js';
import { playersView } from './players.js';

export interface FormProps extends Language {
  form: SettingsForm;
  edit(changes: Partial<SettingsForm>, afterRender?: Parameters<SetUi>[1]): void;
}

/** Who is playing, and then what. Nothing changes at the table until the game is started. */
export const settingsPanel = (table: TableProps): TemplateResult => {
  const { frame, config, setup, cast, saving, ui, messages, setUi, commands } = table;
  const form = ui.form ?? formOf(saving.ownGame ?? { setup, cast, realDice: config.mode === 'real-dice' });
  const panel: FormProps = {
    ...frame.language,
    form,
    edit: (changes, afterRender) => setUi({ form: { ...form, ...changes } }, afterRender),
  };
  const start = (): void => {
    setUi({ form: undefined, panel: 'none' }, bringTableIntoView);
    commands.startOwnGame(ownGameOf(form));
  };
  return html`<div class="columns">${playersView(panel)}${gameView(panel)}</div>
    <button class="start" .textContent=${messages.settings.apply} @click=${start}></button>`;
};
