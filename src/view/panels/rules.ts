import { html, type TemplateResult } from 'lit';
import { rulesOf } from '../../engine/house-rules.js';
import { VARIANTS } from '../../engine/variants/index.js';
import type { Telling } from '../names.js';
import { paragraph } from '../text.js';
import { LOOKS } from '../variants/index.js';

const definitions = (entries: readonly (readonly [string, string])[]): TemplateResult[] =>
  entries.map(
    ([name, meaning]) =>
      html`<dt .textContent=${name}></dt>
        <dd .textContent=${meaning}></dd>`,
  );

/** How to play this very table, then its glossary. */
export const rulesPanel = ({ game, messages }: Telling): TemplateResult => {
  const { variant, house, setup } = game;
  const { usualUnless, terms } = LOOKS[variant];
  const { dealer } = VARIANTS[variant];
  const [name, how, usual] = messages.games[variant];
  const sentences = [
    dealer && setup.deal === 'draft' && !setup.hands && messages.drafting,
    how,
    !usualUnless?.some((rule) => house[rule]) && usual,
    ...setup.rules.map((rule) => messages.houseRules[rule][1]),
    rulesOf(variant).includes('no-ties') && !house['no-ties'] && messages.sharedWin,
    setup.rounds > 1 && messages.set(setup.rounds, messages.scorings[setup.scoring]),
  ];

  return html`<div class="columns">
    <div>
      ${paragraph([name, ...setup.rules.map((rule) => messages.houseRules[rule][0])].join(' · '), 'strong')}
      ${sentences.map((sentence) => (sentence ? paragraph(sentence) : ''))}
    </div>
    <dl>${definitions(terms(game).flatMap((term) => (term ? [messages.terms[term]] : [])))}</dl>
  </div>`;
};
