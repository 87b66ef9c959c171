import { html, nothing, type TemplateResult } from 'lit';
import { formOf, isRenaming, ownGameOf, type SettingsForm } from '../../../config/own-game.js';
import type { Language } from '../../../text/language.js';
import { startOrAsk } from '../../controls/prompt.js';
import { bringTableIntoView } from '../../effects/focus.js';
import { paragraph } from '../../shared/text.js';
import type { SetUi, TableProps } from '../../table/props.js';
import { gameView } from './game.js';
import { playersView } from './players.js';

export interface FormProps extends Language {
  form: SettingsForm;
  edit(changes: Partial<SettingsForm>, afterRender?: Parameters<SetUi>[1]): void;
}

/** Who is playing, and then what. Nothing changes at the table until the game is started. */
export const settingsPanel = (table: TableProps): TemplateResult => {
  const { frame, match, setup, cast, realDice, saving, ui, messages, setUi, commands } = table;
  const current = { setup, cast, realDice };
  const form = ui.form ?? formOf(match.isUnderWay ? current : (saving.ownGame ?? current));
  const goesOn = match.isUnderWay && !match.isFigure && isRenaming(current, ownGameOf(form));
  const panel: FormProps = {
    ...frame.language,
    form,
    edit: (changes, afterRender) => setUi({ form: { ...form, ...changes } }, afterRender),
  };
  const start = (): void => {
    setUi({ form: undefined, panel: 'none' }, bringTableIntoView);
    commands[goesOn ? 'renamePlayers' : 'startOwnGame'](ownGameOf(form));
  };
  const apply = (): void => (goesOn ? start() : startOrAsk(table, start));
  return html`<div class="columns">${playersView(panel)}${gameView(panel)}</div>
    <button class="start" .textContent=${messages.settings.apply} @click=${apply}></button>
    ${goesOn ? paragraph(messages.settings.goesOn, 'start-note muted') : nothing}`;
};
