// Changes to a set-up that keep its options fitting together, for whatever lets a person edit one.
import { rulesOf, type HouseRule } from './house-rules.js';
import { times } from './lists.js';
import { checkOptions, fillNames } from './setup.js';
import type { Setup } from './types.js';
import { VARIANTS, type VariantName } from './variants/index.js';

/** Without what stages a position, which would not fit another game. */
export const editableSetup = (setup: Setup): Setup =>
  withChips(
    { ...setup, hands: null, pot: 0, first: typeof setup.first === 'string' ? setup.first : 0 },
    setup.chips[0],
  );

/** Names may be left blank while they are edited. */
export const finishedSetup = (setup: Setup): Setup =>
  checkOptions({ ...setup, players: fillNames(setup.players, setup.players.length) });

export const withChips = (setup: Setup, chips: number): Setup => ({ ...setup, chips: setup.players.map(() => chips) });

export const withVariant = (setup: Setup, variant: VariantName): Setup => {
  const { defaultChips, hasPrize } = VARIANTS[variant];
  return {
    ...withChips(setup, defaultChips),
    variant,
    rules: setup.rules.filter((rule) => rulesOf(variant).includes(rule)),
    scoring: hasPrize ? setup.scoring : 'wins',
  };
};

export const withSeats = (setup: Setup, seats: number): Setup => ({
  ...setup,
  players: fillNames(setup.players, seats),
  chips: times(seats, () => setup.chips[0]),
  humans: Math.min(setup.humans, seats),
});

export const withRuleToggled = (setup: Setup, rule: HouseRule): Setup => ({
  ...setup,
  rules: setup.rules.includes(rule) ? setup.rules.filter((other) => other !== rule) : [...setup.rules, rule],
});
