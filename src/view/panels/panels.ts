import { html, nothing, type TemplateResult } from 'lit';
import type { Panel } from '../../config/choices.js';
import type { Language } from '../../text/language.js';
import type { Telling } from '../../text/names.js';
import { logPanel, type LogPanel } from './log.js';
import { oddsPanel, type OddsPanel } from './odds.js';
import { recordPanel, type RecordPanel } from './record.js';
import { rulesPanel } from './rules.js';
import type { SettingsPanel } from './settings/draft.js';
import { settingsPanel } from './settings/settings.js';

export type PanelContent =
  | ({ name: 'rules' } & Telling)
  | ({ name: 'log' } & LogPanel)
  | ({ name: 'odds' } & OddsPanel)
  | ({ name: 'record' } & RecordPanel)
  | ({ name: 'settings' } & SettingsPanel);

export interface Panels extends Language {
  names: readonly Panel[];
  /** The one that is open. */
  content: PanelContent | undefined;
  open(panel: Panel | 'none'): void;
}

const contentView = (content: PanelContent): TemplateResult => {
  switch (content.name) {
    case 'rules':
      return rulesPanel(content);
    case 'log':
      return logPanel(content);
    case 'odds':
      return oddsPanel(content);
    case 'record':
      return recordPanel(content);
    case 'settings':
      return settingsPanel(content);
  }
};

/** A row of buttons, and the one panel that is open. Closed panels are not rendered at all. */
export const panelsView = ({ names, content, messages, open }: Panels): TemplateResult => {
  const tab = (panel: Panel): TemplateResult =>
    html`<button
      part="tab"
      aria-expanded=${panel === content?.name}
      .textContent=${messages.panels[panel]}
      @click=${() => open(panel === content?.name ? 'none' : panel)}
    ></button>`;
  const panel =
    content &&
    html`<div class="panel" part="panel" role="group" aria-label=${messages.panels[content.name]}>
      ${contentView(content)}
    </div>`;
  return html`<div class="tabs" part="tabs">${names.map(tab)}</div>
    ${panel ?? nothing}`;
};
