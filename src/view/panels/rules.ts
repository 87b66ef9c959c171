import { html, type TemplateResult } from 'lit';
import { rulesOf } from '../../engine/house-rules.js';
import { hasEvenChips } from '../../engine/setup.js';
import { optionsInPlay } from '../../engine/setup-edits.js';
import { nameOf, type Telling } from '../../text/names.js';
import { nameGame, tellHowToDraft } from '../../text/moves.js';
import { paragraph } from '../shared/text.js';
import { LOOKS } from '../lane/variants/index.js';

const definition = ([name, meaning]: readonly [string, string]): TemplateResult =>
  html`<dt .textContent=${name}></dt>
    <dd .textContent=${meaning}></dd>`;

const tellStart = (telling: Telling): string => {
  const { game, messages, formats } = telling;
  const { chips } = game.setup;
  const pieces = messages[LOOKS[game.variant].pieces];
  if (hasEvenChips(game.setup)) return messages.eachStartsWith(pieces(chips[0]));
  return messages.startWith(formats.list(chips.map((count, seat) => `${nameOf(telling, seat)} ${pieces(count)}`)));
};

const howToPlay = (telling: Telling): string[] => {
  const { game, messages } = telling;
  const { variant, house, setup } = game;
  const inPlay = optionsInPlay(setup);
  const [, how, usual] = messages.games[variant];
  const sentences = [
    tellStart(telling),
    inPlay.deal && setup.deal === 'draft' && !setup.hands && tellHowToDraft(telling),
    how,
    !LOOKS[variant].usualUnless?.some((rule) => house[rule]) && usual,
    ...setup.rules.map((rule) => {
      const [, meaning] = messages.houseRules[rule];
      return meaning;
    }),
    inPlay.ante && messages.anteRule(messages.counters(setup.ante)),
    rulesOf(variant).includes('no-ties') && !house['no-ties'] && messages.sharedWin,
    setup.rounds > 1 && messages.set(setup.rounds, messages.scorings[setup.scoring]),
  ];
  return sentences.filter((sentence) => sentence !== false);
};

/** How to play this very table, then its glossary. */
export const rulesPanel = (telling: Telling): TemplateResult => {
  const { game, messages } = telling;
  const terms = LOOKS[game.variant].terms(game).filter((term) => term !== false);
  return html`<div class="columns">
    <div>
      ${paragraph(nameGame(telling, game.setup), 'strong')} ${howToPlay(telling).map((sentence) => paragraph(sentence))}
    </div>
    <dl>${terms.map((term) => definition(messages.terms[term]))}</dl>
  </div>`;
};
