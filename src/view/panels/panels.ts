import { html, nothing, type TemplateResult } from 'lit';
import type { Panel } from '../../config/choices.js';
import { openPanelOf, type TableProps } from '../table/props.js';
import { logPanel } from './log.js';
import { oddsPanel } from './odds.js';
import { recordPanel } from './record.js';
import { rulesPanel } from './rules.js';
import { settingsPanel } from './settings/settings.js';

const PANEL_VIEWS: Record<Panel, (table: TableProps) => TemplateResult> = {
  rules: rulesPanel,
  log: logPanel,
  odds: oddsPanel,
  record: recordPanel,
  settings: settingsPanel,
};

/** A panel that opens wholly below the fold would seem not to have opened. */
const revealPanel = (root: ShadowRoot): void => {
  const top = root.querySelector('.panel')?.getBoundingClientRect().top ?? 0;
  if (top > innerHeight * 0.9) root.querySelector('.tabs')?.scrollIntoView({ block: 'center' });
};

/** A row of buttons, and the one panel that is open. Closed panels are not rendered at all. */
export const panelsView = (table: TableProps): TemplateResult => {
  const { config, ui, messages, setUi } = table;
  const open = openPanelOf(config, ui);
  const tab = (panel: Panel): TemplateResult =>
    html`<button
      part="tab"
      aria-expanded=${panel === open}
      .textContent=${messages.panels[panel]}
      @click=${() => setUi({ panel: panel === open ? 'none' : panel, asksToReset: false }, revealPanel)}
    ></button>`;
  const panel =
    open &&
    html`<div class="panel" part="panel" role="group" aria-label=${messages.panels[open]}>
      ${PANEL_VIEWS[open](table)}
    </div>`;
  return html`<div class="tabs" part="tabs">${config.panels.map(tab)}</div>
    ${panel ?? nothing}`;
};
