// A chart's second set-up. Each control is the same as in the first until the writer changes it.
import { createElement as h, type Rendered } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { Texts } from '../../../../config/texts.js';
import type { HouseRule } from '../../../../engine/house-rules.js';
import { isSameJson, times } from '../../../../engine/lists.js';
import { optionsInPlay, withVariant } from '../../../../engine/setup-edits.js';
import { hasEvenChips } from '../../../../engine/setup.js';
import type { Setup } from '../../../../engine/types.js';
import type { VariantName } from '../../../../engine/variants/index.js';
import { versusChoice } from '../../../authoring/draft.js';
import type { Block } from '../block.js';
import { words } from '../site.js';
import { checkbox, choiceField, panel, select, spaced, unfitWarning } from './fields.js';
import { GAMES, anteField, chipsField, handsField, playersField, ruleBoxes } from './game-fields.js';
import { warning } from './text-field.js';

const SAME = { '': __('Same', 'help-your-neighbor') };
const [VARIANT, RULES, HANDS] = (['variant', 'rules', 'hands'] as const).map(versusChoice);

/** Rules that are the first set-up's go on following it. */
const rulesChoice = (first: Setup, variant: VariantName, rules: readonly HouseRule[]): string =>
  isSameJson([...rules].sort(), [...withVariant(first, variant).rules].sort()) ? '' : rules.join(' ') || 'none';

const gameField = ({ choices, setup, change }: Block, second: Setup): Rendered =>
  select({
    label: words.settings.variant,
    choices: { ...SAME, ...GAMES },
    value: choices[VARIANT] ?? '',
    choose(chosen) {
      const { variant, rules } = withVariant(second, (chosen || setup.variant) as VariantName);
      change({ [VARIANT]: chosen, [RULES]: choices[RULES] && rulesChoice(setup, variant, rules) });
    },
  });

const handsFields = (block: Block, second: Setup): Rendered[] => {
  const isDealt = block.choices[HANDS] === 'none';
  const choose = (checked: boolean): void => block.change({ [HANDS]: checked ? 'none' : '' });
  return [
    (isDealt || !!block.setup.hands) && checkbox(__('Without the given hands', 'help-your-neighbor'), isDealt, choose),
    !isDealt && handsField(block, HANDS, second),
  ];
};

/** An earlier release let the writer type this. */
const unreadWarning = (typed: string): Rendered =>
  /* translators: %s: what the writer once typed, such as "18 chips". */
  spaced(warning(sprintf(__('“%s” could not be used. Choose what differs below.', 'help-your-neighbor'), typed)));

export const comparePanel = (block: Block): Rendered => {
  const { choices, setup, second, change } = block;
  if (!second) return false;
  const chips = hasEvenChips(second) ? second.chips.slice(0, 1) : second.chips;
  // The seat that was chosen may have gone since.
  const seats = Math.max(second.players.length, (Number(choices[versusChoice('first')]) || 0) + 1);
  const starters = times(seats, (seat) => [seat, second.players[seat] ?? words.seat(`${seat + 1}`)]);
  const firsts = { ...SAME, ...(Object.fromEntries(starters) as Texts), ...words.firsts };
  return panel(
    __('Compare with', 'help-your-neighbor'),
    true,
    h('p', {}, __('Change anything here, and the chart shows both games.', 'help-your-neighbor')),
    !!choices.versus && unreadWarning(choices.versus),
    gameField(block, second),
    playersField(block, versusChoice('players'), second),
    chipsField(block, versusChoice('chips'), second, chips.join(' ')),
    optionsInPlay(second).deal &&
      choiceField(block, versusChoice('deal'), words.settings.deal, { ...SAME, ...words.deals }),
    choiceField(block, versusChoice('first'), words.settings.first, firsts, ''),
    ...handsFields(block, second),
    unfitWarning(block, RULES),
    ...ruleBoxes(second, (rules) => change({ [RULES]: rulesChoice(setup, second.variant, rules) })),
    anteField(block, versusChoice('ante'), second),
  );
};
