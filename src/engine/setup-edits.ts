// Changes to a set-up that keep its options fitting together, for whatever lets a person edit one.
import { rulesOf, type HouseRule } from './house-rules.js';
import type { Setup } from './types.js';
import { VARIANTS, type VariantName } from './variants/index.js';

export const withVariant = (setup: Setup, variant: VariantName): Setup => ({
  ...setup,
  variant,
  rules: setup.rules.filter((rule) => rulesOf(variant).includes(rule)),
  scoring: VARIANTS[variant].hasPrize ? setup.scoring : 'wins',
});

export const withRuleToggled = (setup: Setup, rule: HouseRule): Setup => ({
  ...setup,
  rules: setup.rules.includes(rule) ? setup.rules.filter((other) => other !== rule) : [...setup.rules, rule],
});

/** The first roller, once a seat has been taken away. If that was the one, the first seat starts. */
export const firstWithout = (first: Setup['first'], seat: number): Setup['first'] => {
  if (typeof first !== 'number' || first < seat) return first;
  return first === seat ? 0 : first - 1;
};

/** Of the options that only some games have, those that make a difference here. */
export const optionsInPlay = ({ variant, rounds, rules }: Setup): Record<'deal' | 'scoring' | 'ante', boolean> => ({
  deal: !!VARIANTS[variant].dealer,
  scoring: VARIANTS[variant].hasPrize && rounds > 1,
  ante: rules.includes('pass-the-pot'),
});
