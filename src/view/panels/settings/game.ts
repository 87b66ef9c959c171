import { html, nothing, type TemplateResult } from 'lit';
import { rivalOf, rulesOf, type HouseRule } from '../../../engine/house-rules.js';
import { MAX_ANTE, MAX_CHIPS, MAX_ROUNDS } from '../../../engine/limits.js';
import { range } from '../../../engine/lists.js';
import { optionsInPlay, withRuleToggled, withVariant } from '../../../engine/setup-edits.js';
import { DEALS, SCORINGS, type Setup } from '../../../engine/types.js';
import { VARIANTS, VARIANT_NAMES } from '../../../engine/variants/index.js';
import { check, select } from '../../shared/fields.js';
import { titleOf } from '../../../text/messages/labels.js';
import { VARIANT_TEXT } from '../../../text/variants.js';
import type { FormProps } from './settings.js';

const ruleView = ({ form: { setup }, messages, edit }: FormProps, rule: HouseRule): TemplateResult => {
  const [name, meaning] = messages.houseRules[rule];
  const rival = rivalOf(rule, setup.rules);
  return check({
    id: rule,
    name,
    meaning: rival ? messages.notWith(titleOf(messages.houseRules[rival])) : meaning,
    checked: setup.rules.includes(rule),
    disabled: !!rival,
    toggle: () => edit({ setup: withRuleToggled(setup, rule) }),
  });
};

const fieldsView = ({ form: { setup, chips }, messages, formats, edit }: FormProps): TemplateResult => {
  const labels = messages.settings;
  const inPlay = optionsInPlay(setup);
  const change = (changes: Partial<Setup>): void => edit({ setup: { ...setup, ...changes } });
  const count = (label: string, max: number, chosen: number, choose: (count: number) => void): TemplateResult =>
    select({ label, choices: range(1, max), chosen, describe: formats.number, choose });

  const game = select({
    label: labels.variant,
    choices: VARIANT_NAMES,
    chosen: setup.variant,
    describe: (variant) => titleOf(messages.games[variant]),
    choose: (variant) => change(withVariant(setup, variant)),
  });
  const deal = select({
    label: labels.deal,
    choices: DEALS,
    chosen: setup.deal,
    describe: (choice) => messages.deals[choice],
    choose: (choice) => change({ deal: choice }),
  });
  const scoring = select({
    label: labels.scoring,
    choices: SCORINGS,
    chosen: setup.scoring,
    describe: (choice) => messages.scorings[choice],
    choose: (choice) => change({ scoring: choice }),
  });

  return html`<div class="fields">
    ${game}
    ${count(labels[VARIANT_TEXT[setup.variant].pieces], MAX_CHIPS, chips ?? VARIANTS[setup.variant].defaultChips, (chosen) => edit({ chips: chosen }))}
    ${inPlay.deal ? deal : nothing} ${count(labels.rounds, MAX_ROUNDS, setup.rounds, (rounds) => change({ rounds }))}
    ${inPlay.scoring ? scoring : nothing}
    ${inPlay.ante ? count(titleOf(messages.terms.ante), MAX_ANTE, setup.ante, (ante) => change({ ante })) : nothing}
  </div>`;
};

export const gameView = (panel: FormProps): TemplateResult => {
  const { form, messages, chooseDice } = panel;
  const [name, meaning] = messages.realDice;
  return html`<div>
    ${fieldsView(panel)}
    ${check({ id: 'real-dice', name, meaning, checked: form.realDice, toggle: () => chooseDice(!form.realDice) })}
    <fieldset class="stack">
      <legend class="muted" .textContent=${messages.settings.rules}></legend>
      ${rulesOf(form.setup.variant).map((rule) => ruleView(panel, rule))}
    </fieldset>
  </div>`;
};
