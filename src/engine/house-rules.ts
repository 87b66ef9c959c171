import { VARIANTS, type VariantName } from './variants/index.js';
import type { RuleTraits } from './variants/variant.js';

/** Each game declares its own house rules, beside the code that plays them. */
export type HouseRule = { [Name in VariantName]: keyof (typeof VARIANTS)[Name]['rules'] }[VariantName];

export const RULE_TRAITS = Object.fromEntries(
  Object.entries(VARIANTS).flatMap(([, { rules }]) => Object.entries<RuleTraits>(rules)),
) as Record<HouseRule, RuleTraits>;

/** In the order in which a set-up lists them. */
export const HOUSE_RULES = (Object.keys(RULE_TRAITS) as HouseRule[]).sort(
  (a, b) => RULE_TRAITS[a].codeBit - RULE_TRAITS[b].codeBit,
);

/** The house rules that fit a game. */
export const rulesOf = (variant: VariantName): HouseRule[] => Object.keys(VARIANTS[variant].rules) as HouseRule[];

const excludes = (rule: HouseRule, other: HouseRule): boolean => RULE_TRAITS[rule].excludes?.includes(other) ?? false;

/** The first of `rules` that cannot be combined with `rule`, if any. */
export const rivalOf = (rule: HouseRule, rules: readonly HouseRule[]): HouseRule | undefined =>
  rules.find((other) => excludes(rule, other) || excludes(other, rule));

/** Two of these rules that cannot be combined, if there are any. */
export const findClash = (rules: readonly HouseRule[]): [HouseRule, HouseRule] | undefined => {
  for (const rule of rules) {
    const excluded = rules.find((other) => excludes(rule, other));
    if (excluded) return [excluded, rule];
  }
  return undefined;
};

export const houseFlags = (rules: readonly HouseRule[]): Record<HouseRule, boolean> =>
  Object.fromEntries(HOUSE_RULES.map((rule) => [rule, rules.includes(rule)])) as Record<HouseRule, boolean>;
