import { html, type TemplateResult } from 'lit';
import type { GameContext } from '../../text/names.js';
import { glossary, howToPlay, nameGame } from '../../text/rules.js';
import { paragraph } from '../shared/text.js';

const definition = ([name, meaning]: readonly [string, string]): TemplateResult =>
  html`<dt .textContent=${name}></dt>
    <dd .textContent=${meaning}></dd>`;

export const rulesPanel = (context: GameContext): TemplateResult =>
  html`<div class="columns">
    <div>${paragraph(nameGame(context), 'strong')} ${howToPlay(context).map((sentence) => paragraph(sentence))}</div>
    <dl>${glossary(context).map(definition)}</dl>
  </div>`;
