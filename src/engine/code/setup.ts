import { HOUSE_RULES, RULE_TRAITS, type HouseRule } from '../house-rules.js';
import { DEFAULT_NAMES, checkOptions } from '../setup.js';
import { DEALS, SCORINGS, type Setup } from '../types.js';
import { VARIANT_NAMES } from '../variants/index.js';
import { badCode, writeList, writeNumber, writeNumbers, writeSet, type DigitReader } from './digits.js';

const FIRSTS: readonly Setup['first'][] = ['random', 'highest-roll', 0, 1, 2, 3, 4, 5];

const writeName = (name: string): string => writeList(name.split(''), (unit) => writeNumber(unit.charCodeAt(0)));

export const writeSetup = (setup: Setup): string => {
  // A seat's default name is written as no name at all.
  const names = setup.players.map((name, seat) => (name === DEFAULT_NAMES[seat] ? '' : name));
  return [
    writeNumber(VARIANT_NAMES.indexOf(setup.variant)),
    writeList(names, writeName),
    writeNumbers(...setup.chips, setup.humans, DEALS.indexOf(setup.deal)),
    writeList(setup.hands ?? [], writeSet),
    writeSet(setup.rules.map((rule) => RULE_TRAITS[rule].codeBit)),
    writeNumbers(setup.ante, setup.pot, FIRSTS.indexOf(setup.first), setup.rounds, SCORINGS.indexOf(setup.scoring)),
  ].join('');
};

const ruleOfBit = (bit: number): HouseRule => {
  const rule = HOUSE_RULES.find((candidate) => RULE_TRAITS[candidate].codeBit === bit);
  if (!rule) throw badCode('has a house rule that needs a later release');
  return rule;
};

export const readSetup = (digits: DigitReader): Setup => {
  const variant = digits.choice(VARIANT_NAMES);
  const names = digits.list(() => digits.list(() => String.fromCharCode(digits.number(0xffff))).join(''));
  const chips = names.map(() => digits.number());
  const humans = digits.number();
  const deal = digits.choice(DEALS);
  const hands = digits.list(() => digits.set());
  return checkOptions({
    variant,
    players: names.map((name, seat) => name || DEFAULT_NAMES[seat]),
    chips,
    humans,
    deal,
    hands: hands.length ? hands : null,
    rules: digits.set().map(ruleOfBit),
    ante: digits.number(),
    pot: digits.number(),
    first: digits.choice(FIRSTS),
    rounds: digits.number(),
    scoring: digits.choice(SCORINGS),
  });
};
