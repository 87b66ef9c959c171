import { html, nothing, type TemplateResult } from 'lit';
import { findClash, rulesOf, type HouseRule } from '../../engine/house-rules.js';
import { MAX_NAME_LENGTH } from '../../engine/limits.js';
import { range } from '../../engine/lists.js';
import { DEFAULT_NAMES, fillNames } from '../../engine/setup.js';
import { DEALS, SCORINGS, type Setup } from '../../engine/types.js';
import { VARIANTS, VARIANT_NAMES, type VariantName } from '../../engine/variants/index.js';
import { plainButton, select } from '../fields.js';
import type { Scene } from '../scene.js';
import { text } from '../text.js';

/** What must change along with the game, for the rest to fit it. */
const changesFor = ({ rules, scoring }: Setup, variant: VariantName): Partial<Setup> => {
  const next = VARIANTS[variant];
  return {
    variant,
    chips: [next.defaultChips],
    rules: rules.filter((rule) => rulesOf(variant).includes(rule)),
    scoring: next.hasPrize ? scoring : 'wins',
  };
};

export const settingsPanel = ({ settings, messages, formats, actions }: Scene): TemplateResult => {
  const { variant, players, rules } = settings;
  const { dealer, hasPrize } = VARIANTS[variant];
  const labels = messages.settings;
  const edit = (changes: Partial<Setup>): void => actions.setPanels({ settings: { ...settings, ...changes } });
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
    const toggled = rules.includes(rule) ? rules.filter((other) => other !== rule) : [...rules, rule];
    return html`<label class="check">
      <input
        type="checkbox"
        .checked=${rules.includes(rule)}
        ?disabled=${!!findClash(toggled)}
        @change=${() => edit({ rules: toggled })}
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
        (name) => edit(changesFor(settings, name)),
      )}
      ${count(labels.seats, 2, 6, players.length, (seats) =>
        edit({ players: fillNames(players, seats), humans: Math.min(settings.humans, seats) }),
      )}
      ${count(labels.humans, 0, players.length, settings.humans, (humans) => edit({ humans }))}
      ${count(labels.chips, 1, 99, settings.chips[0], (chips) => edit({ chips: [chips] }))}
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
      ${count(labels.rounds, 1, 99, settings.rounds, (rounds) => edit({ rounds }))}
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
    ${plainButton(labels.apply, () => actions.applySettings(settings))}`;
};
