import { html, nothing, type TemplateResult } from 'lit';
import { correctionIn, formOf, ownGameOf, type SettingsForm } from '../../../config/own-game.js';
import { isSameJson } from '../../../engine/lists.js';
import type { Language } from '../../../text/language.js';
import { startOrAsk } from '../../controls/prompt.js';
import { bringTableIntoView } from '../../effects/focus.js';
import { askFirstView } from '../../shared/ask-first.js';
import { plainButton } from '../../shared/fields.js';
import { paragraph } from '../../shared/text.js';
import type { SetUi, TableProps } from '../../table/props.js';
import { gameView } from './game.js';
import { playersView } from './players.js';

export interface FormProps extends Language {
  form: SettingsForm;
  edit(changes: Partial<SettingsForm>, afterRender?: Parameters<SetUi>[1]): void;
  /** Unlike the other choices, it also applies at once, as the game can go on. */
  chooseDice(realDice: boolean): void;
}

const closeSettings = ({ setUi }: TableProps): void => setUi({ form: undefined, panel: 'none' }, bringTableIntoView);

/** It leaves the form's other changes there, for a game that the reader may still start. */
const correctionView = (table: TableProps, form: SettingsForm): TemplateResult | typeof nothing => {
  const { match, setup, saving, messages, ui, setUi, commands } = table;
  const corrected = !match.isFigure && correctionIn(form, table);
  if (!corrected) return nothing;
  const correct = (): void => {
    commands.correctNames(corrected.game);
    if (isSameJson(ownGameOf(form), ownGameOf(formOf(corrected.game)))) closeSettings(table);
    else setUi({ form: corrected.form });
  };
  const { correct: label, sureToMerge, keepApart: refusal, goesOn } = messages.settings;
  const merged = saving.mergedBy(setup.players, corrected.game.setup.players);
  const button = merged
    ? askFirstView(table, { what: 'player', label, question: sureToMerge(merged), refusal, act: correct })
    : plainButton(label, correct, 'player');
  return html`<div class="correction">
    ${button} ${merged && ui.asking === 'player' ? nothing : paragraph(goesOn, 'muted')}
  </div>`;
};

/** Who is playing, and then what. A page's game that nobody has begun gives way in it to the reader's last. */
export const settingsPanel = (table: TableProps): TemplateResult => {
  const { frame, match, isPagesGame, saving, ui, messages, setUi, commands } = table;
  const form = ui.form ?? formOf(isPagesGame && !match.canUndo ? (saving.own.latest ?? table) : table);
  const panel: FormProps = {
    ...frame.language,
    form,
    edit: (changes, afterRender) => setUi({ form: { ...form, ...changes }, asking: undefined }, afterRender),
    chooseDice(realDice) {
      panel.edit({ realDice });
      commands.chooseDice(realDice);
    },
  };
  const leaveFor = (open: () => void) => (): void =>
    startOrAsk(table, () => {
      closeSettings(table);
      open();
    });
  const start = leaveFor(() => commands.startOwnGame(ownGameOf(form)));
  const goBack = leaveFor(() => commands.goBackToPagesGame());
  return html`<div class="columns">${playersView(panel, correctionView(table, form))}${gameView(panel)}</div>
    <button class="start" .textContent=${messages.settings.apply} @click=${start}></button>
    ${isPagesGame ? nothing : html`<div class="way-back">${plainButton(messages.settings.back, goBack)}</div>`}`;
};
