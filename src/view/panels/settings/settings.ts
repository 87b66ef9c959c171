import { html, type TemplateResult } from 'lit';
import type { SettingsPanel } from './draft.js';
import { gameView } from './game.js';
import { playersView } from './players.js';

/** Who is playing, and then what. Nothing changes at the table until the game is started. */
export const settingsPanel = (panel: SettingsPanel): TemplateResult =>
  html`<div class="columns">${playersView(panel)}${gameView(panel)}</div>
    <button class="start" .textContent=${panel.messages.settings.apply} @click=${panel.start}></button>`;
