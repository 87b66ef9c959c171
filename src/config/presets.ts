import { checkChoice } from '../engine/checks.js';
import { HOUSE_RULES, rulesOf, type HouseRule } from '../engine/house-rules.js';
import { VARIANT_NAMES, type VariantName } from '../engine/variants/index.js';
import { fold, toChoice } from './parsing/text.js';

export interface Preset {
  variant: VariantName;
  players?: number;
  chips?: number;
  rules?: readonly HouseRule[];
}

/** The game that a house rule belongs to, if it fits only one. */
export const gameOf = (rule: string): VariantName | undefined => {
  const games = VARIANT_NAMES.filter((name) => rulesOf(name).includes(rule as HouseRule));
  return games.length === 1 ? games[0] : undefined;
};

const payRoller: Preset = { variant: 'two-dice', rules: ['pay-roller'] };

const PRESETS: Record<string, Preset> = {
  cards: { variant: 'card-and-dice' },
  '2-dice': { variant: 'two-dice' },
  '3-dice': { variant: 'three-dice' },
  extended: { variant: 'counters', chips: 18 },
  'three-number': { variant: 'counters', players: 2 },
  'neighbor-pays-the-roller': payRoller,
  'neighbour-pays-the-roller': payRoller,
};

export const PRESET_NAMES = [...VARIANT_NAMES, ...HOUSE_RULES.filter(gameOf), ...Object.keys(PRESETS)];

/** What an article's heading has round the name of a game. */
const HEADING_WORDS = /\b(help[ -]your[ -]neighbou?r|game|version|variant|variation|rules?)\b|[():]/g;

const nameIn = (heading: string): string => {
  const name = toChoice(fold(heading).replace(HEADING_WORDS, '').trim() || 'two-dice', PRESET_NAMES);
  return PRESET_NAMES.includes(name) ? name : heading;
};

/** `variant` takes a game, a preset, or a house rule that belongs to one game. */
export const toPreset = (text: string): Preset => {
  const name = nameIn(text);
  if (Object.hasOwn(PRESETS, name)) return PRESETS[name];
  const variant = gameOf(name);
  return variant ? { variant, rules: [name as HouseRule] } : { variant: checkChoice('variant', name, VARIANT_NAMES) };
};
