import { html, nothing, type TemplateResult } from 'lit';
import { rivalOf, rulesOf, type HouseRule } from '../../engine/house-rules.js';
import { MAX_CHIPS, MAX_NAME_LENGTH, MAX_ROUNDS, MAX_SEATS, MIN_SEATS } from '../../engine/limits.js';
import { range } from '../../engine/lists.js';
import { withChips, withRuleToggled, withSeats, withVariant } from '../../engine/setup-edits.js';
import { DEFAULT_NAMES } from '../../engine/setup.js';
import { DEALS, SCORINGS, type Setup } from '../../engine/types.js';
import { VARIANTS, VARIANT_NAMES } from '../../engine/variants/index.js';
import type { Language } from '../../i18n/language.js';
import { plainButton, select } from '../fields.js';
import { text } from '../text.js';

export interface SettingsPanel extends Language {
  draft: Setup;
  edit(draft: Setup): void;
  start(draft: Setup): void;
}

export const settingsPanel = (panel: SettingsPanel): TemplateResult => {
  const { draft: settings, messages, formats } = panel;
  const { variant, players, rules } = settings;
  const { dealer, hasPrize } = VARIANTS[variant];
  const labels = messages.settings;
  const edit = (changes: Partial<Setup>): void => panel.edit({ ...settings, ...changes });
  const count = (
    label: string,
    min: number,
    max: number,
    value: number,
    set: (value: number) => void,
  ): TemplateResult => select(label, range(min, max), value, formats.number, set);

  const nameField = (name: string, seat: number): TemplateResult =>
    html`<input
      class="plain"
      maxlength=${MAX_NAME_LENGTH}
      aria-label=${messages.seat(formats.number(seat + 1))}
      .value=${name === DEFAULT_NAMES[0] ? messages.you : name}
      @input=${({ target }: Event) =>
        edit({ players: players.map((old, index) => (index === seat ? (target as HTMLInputElement).value : old)) })}
    />`;

  const ruleField = (rule: HouseRule): TemplateResult => {
    return html`<label class="check">
      <input
        type="checkbox"
        .checked=${rules.includes(rule)}
        ?disabled=${!!rivalOf(rule, rules)}
        @change=${() => edit(withRuleToggled(settings, rule))}
      />
      ${text(messages.houseRules[rule][0])}
    </label>`;
  };

  return html`<div class="fields">
      ${select(
        labels.variant,
        VARIANT_NAMES,
        variant,
        (name) => messages.games[name][0],
        (name) => edit(withVariant(settings, name)),
      )}
      ${count(labels.seats, MIN_SEATS, MAX_SEATS, players.length, (seats) => edit(withSeats(settings, seats)))}
      ${count(labels.humans, 0, players.length, settings.humans, (humans) => edit({ humans }))}
      ${count(labels.chips, 1, MAX_CHIPS, settings.chips[0], (chips) => edit(withChips(settings, chips)))}
      ${
        dealer
          ? select(
              labels.deal,
              DEALS,
              settings.deal,
              (deal) => messages.deals[deal],
              (deal) => edit({ deal }),
            )
          : nothing
      }
      ${count(labels.rounds, 1, MAX_ROUNDS, settings.rounds, (rounds) => edit({ rounds }))}
      ${
        hasPrize && settings.rounds > 1
          ? select(
              labels.scoring,
              SCORINGS,
              settings.scoring,
              (scoring) => messages.scorings[scoring],
              (scoring) => edit({ scoring }),
            )
          : nothing
      }
    </div>
    <fieldset class="fields">
      <legend class="muted" .textContent=${labels.names}></legend>
      ${players.map(nameField)}
    </fieldset>
    <fieldset class="fields">
      <legend class="muted" .textContent=${labels.rules}></legend>
      ${rulesOf(variant).map(ruleField)}
    </fieldset>
    ${plainButton(labels.apply, () => panel.start(settings))}`;
};
