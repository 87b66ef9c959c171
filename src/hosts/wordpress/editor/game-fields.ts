// The choices that make a set-up. They come from the engine's lists, so a new game or house rule appears by itself.
import type { Rendered } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { rivalOf, rulesOf } from '../../../engine/house-rules.js';
import { MAX_ANTE } from '../../../engine/limits.js';
import { optionsInPlay, withRuleToggled, withVariant } from '../../../engine/setup-edits.js';
import type { Setup } from '../../../engine/types.js';
import { VARIANTS, VARIANT_NAMES, type VariantName } from '../../../engine/variants/index.js';
import { titleOf } from '../../../text/messages/labels.js';
import { VARIANT_TEXT } from '../../../text/variants.js';
import type { Block } from './block.js';
import { checkbox, choiceField, numberField, panel, select, textField } from './fields.js';
import { words } from './site.js';

const gameField = ({ texts, change }: Block, setup: Setup): Rendered =>
  select({
    label: words.settings.variant,
    choices: Object.fromEntries(VARIANT_NAMES.map((name) => [name, titleOf(words.games[name])])),
    value: setup.variant,
    choose(variant) {
      const { rules, scoring } = withVariant(setup, variant as VariantName);
      change({ variant, rules: rules.join(' '), scoring: scoring === texts.scoring ? scoring : '' });
    },
  });

export const gameFields = (block: Block, setup: Setup): Rendered[] => {
  const { variant, players } = setup;
  const firsts = {
    '': __('The first seat', 'help-your-neighbor'),
    ...Object.fromEntries(players.slice(1).map((name) => [name, name])),
    ...words.firsts,
  };
  return [
    gameField(block, setup),
    textField(block, 'players', __('Players', 'help-your-neighbor'), {
      placeholder: `${players.length}`,
      help: __('A number from 2 to 6, or names with commas between them.', 'help-your-neighbor'),
    }),
    textField(block, 'chips', words.settings[VARIANT_TEXT[variant].pieces], {
      placeholder: `${VARIANTS[variant].defaultChips}`,
    }),
    optionsInPlay(setup).deal && choiceField(block, 'deal', words.settings.deal, words.deals, 'balanced'),
    choiceField(block, 'first', words.settings.first, firsts, ''),
  ];
};

export const houseRulesPanel = (block: Block, setup: Setup): Rendered => {
  const boxes = rulesOf(setup.variant).map((rule) => {
    const [name, meaning] = words.houseRules[rule];
    const rival = rivalOf(rule, setup.rules);
    const toggle = (): void =>
      block.change({ variant: setup.variant, rules: withRuleToggled(setup, rule).rules.join(' ') });
    const help = rival ? words.notWith(titleOf(words.houseRules[rival])) : meaning;
    return checkbox(name, setup.rules.includes(rule), toggle, { help, disabled: !!rival });
  });
  const ante = optionsInPlay(setup).ante && numberField(block, 'ante', titleOf(words.terms.ante), MAX_ANTE, setup.ante);
  return panel(words.settings.rules, setup.rules.length > 0, ...boxes, ante);
};

export const handsField = (block: Block): Rendered =>
  textField(block, 'hands', __('Hands', 'help-your-neighbor'), {
    help: __(
      'Each player’s numbers, with slashes between players: 2 3 7 / 4 8 12 / 5 10 11 / 6 9.',
      'help-your-neighbor',
    ),
  });
