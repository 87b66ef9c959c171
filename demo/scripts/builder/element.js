// Turns the choices into the element that gives them, with no attribute that it can do without.
import { compare, comparisonIn, writeFirst } from '../../dist/authoring.js';
import { createGame } from '../../dist/help-your-neighbor.js';
import { TABLE, USUAL_SETUP, dealIn, fits, inForce, namesOf, setupFrom, toFirst } from './choices.js';

const ODDS = 'help-your-neighbor-odds';
const SHORT_NAMES = { 'three-dice': '3-dice', 'card-and-dice': 'cards', counters: 'counters' };
const VARIANTS = [...document.querySelector('[name=variant]').options].map(({ value }) => value);

const unless = (usual, value) => (value === `${usual}` ? '' : value);
const namesItsGame = (rule) => VARIANTS.filter((variant) => fits({ variant, rules: [rule] })).length === 1;

export function createElement({ tag, attributes, text = '' }) {
  const element = Object.assign(document.createElement(tag), { textContent: text });
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** The plainest text that a table reads as these names. JSON keeps commas, numbers and "and" inside a name. */
function playersText(names) {
  const json = JSON.stringify(names);
  const seatsThem = (players) => JSON.stringify(setupFrom({ players })?.players) === json;
  return ['', `${names.length}`, names[0], names.join(',')].find(seatsThem) ?? json;
}

function gameAttributes(choices) {
  const { variant, chips, deal, rule, ante, first } = choices;
  const attributes = {
    variant: rule.some(namesItsGame) ? '' : unless(USUAL_SETUP.variant, SHORT_NAMES[variant] ?? variant),
    players: playersText(namesOf(choices)),
    chips: unless(createGame({ variant }).setup.chips[0], chips),
    deal: unless(USUAL_SETUP.deal, deal),
    rules: rule.join(' '),
    ante: unless(USUAL_SETUP.ante, ante),
    first: first && writeFirst({ first: toFirst(first), players: namesOf(choices) }),
  };
  if (attributes.variant !== 'counters') return attributes;
  if (attributes.players === '2') return { ...attributes, variant: 'three-number', players: '' };
  return chips === '18' ? { ...attributes, variant: 'extended', chips: '' } : attributes;
}

function tableAttributes(choices) {
  const { mode, humans, rounds, scoring, speed, sound, autoplay, panels } = choices;
  return {
    mode: unless('play', mode),
    ...gameAttributes(choices),
    humans: unless(mode === 'real-dice' ? 'all' : USUAL_SETUP.humans, humans),
    rounds: unless(USUAL_SETUP.rounds, rounds),
    scoring: unless(USUAL_SETUP.scoring, scoring),
    speed: unless('normal', speed),
    sound: unless('off', sound),
    autoplay,
    panels,
  };
}

const withoutBlanks = (attributes) => Object.fromEntries(Object.entries(attributes).filter(([, value]) => value));

/** All but the comparison. */
export function oddsAttributes(choices) {
  const { show, editable, expected } = choices;
  const hands = dealIn(choices);
  // A seed gives every reader the deal that the author saw.
  const seed = show === 'hands' && !hands ? '1' : '';
  return withoutBlanks({ show, ...gameAttributes(choices), hands, seed, editable, expected });
}

/** What the controls of Compare with give, if the chart can compare. */
export function comparisonFor(choices) {
  const applied = inForce(choices);
  return 'versus-rules' in applied ? compare(oddsAttributes(applied), comparisonIn(applied)) : undefined;
}

const describe = (tag, own, { look, theme, lang }) => ({
  tag,
  attributes: withoutBlanks({ ...own, look: unless('felt', look), theme: unless('auto', theme), lang }),
});

function ownAttributes(choices) {
  const { mode, recording, step } = choices;
  if (mode === 'odds') return oddsAttributes(choices);
  // A game code holds the whole set-up.
  return mode === 'figure' ? { mode, game: recording.game, step } : tableAttributes(choices);
}

function childrenOf({ heading, logo, result, link, recording }) {
  const child = (tag, slot, text = '', others = {}) => ({ tag, attributes: { slot, ...others }, text: text.trim() });
  return [
    child('h2', 'heading', heading),
    child('b', 'logo', logo),
    link ? child('a', 'result', result, { href: link }) : child('p', 'result', result),
    ...(recording?.captions ?? []).map((text, step) => child('p', `step-${step}`, text)),
  ].filter(({ text }) => text);
}

export function elementFor(choices) {
  const applied = inForce(choices);
  const tag = choices.mode === 'odds' ? ODDS : TABLE;
  const attributes = { ...ownAttributes(applied), versus: comparisonFor(choices)?.versus };
  return { ...describe(tag, attributes, choices), children: childrenOf(applied) };
}

/**
 * The table on which a worked example is played. People have every seat, so it stops wherever the author does. Its dice
 * land at once, or a quick Undo would take back the step before them.
 */
export function recorderFor(choices) {
  const applied = inForce({ ...choices, mode: 'figure' });
  const table = { ...applied, mode: choices.throws, humans: 'all', speed: 'instant', panels: 'none' };
  return describe(TABLE, tableAttributes(table), choices);
}
