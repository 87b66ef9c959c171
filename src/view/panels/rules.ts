import { html, type TemplateResult } from 'lit';
import type { Hands } from '../../engine/types.js';
import type { GameContext } from '../../text/names.js';
import { glossary, howToPlay, nameGame } from '../../text/rules.js';
import { paragraph } from '../shared/text.js';

const definition = ([name, meaning]: readonly [string, string]): TemplateResult =>
  html`<dt .textContent=${name}></dt>
    <dd .textContent=${meaning}></dd>`;

const handsIn = ({ game }: GameContext): Hands | undefined =>
  game.phase === 'draft' ? undefined : game.seats.map(({ numbers }) => numbers);

export const rulesPanel = (context: GameContext): TemplateResult =>
  html`<div class="columns">
    <div>
      ${paragraph(nameGame(context), 'strong')}
      ${howToPlay(context, handsIn(context)).map((sentence) => paragraph(sentence))}
    </div>
    <dl>${glossary(context).map(definition)}</dl>
  </div>`;
