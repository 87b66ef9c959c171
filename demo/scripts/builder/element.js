// Turns the choices into the element that gives them, with no attribute that it can do without.
import { readTag } from '../../dist/authoring.js';
import { createGame } from '../../dist/help-your-neighbor.js';
import { USUAL_SETUP, fits, inForce, namesOf } from './choices.js';

const TABLE = 'help-your-neighbor';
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
  const seatsThem = (players) =>
    JSON.stringify(createElement({ tag: TABLE, attributes: { players } }).state.setup.players) === json;
  return ['', `${names.length}`, names[0], names.join(',')].find(seatsThem) ?? json;
}

/** Quotes round a whole value are dropped, so a name that begins with a quote needs another pair. */
const nameText = (name) => (/^\p{QMark}/u.test(name) ? `"${name}"` : name);

function gameAttributes(choices) {
  const { variant, chips, deal, rule, ante, first } = choices;
  const attributes = {
    variant: rule.some(namesItsGame) ? '' : unless(USUAL_SETUP.variant, SHORT_NAMES[variant] ?? variant),
    players: playersText(namesOf(choices)),
    chips: unless(createGame({ variant }).setup.chips[0], chips),
    deal: unless(USUAL_SETUP.deal, deal),
    rules: rule.join(' '),
    ante: unless(USUAL_SETUP.ante, ante),
    first: nameText(namesOf(choices)[first] ?? first),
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

function oddsAttributes(choices) {
  const { show, hands, editable, versus } = choices;
  // A seed gives every reader the deal that the author saw.
  const seed = show === 'hands' && !hands ? '1' : '';
  return { show, ...gameAttributes(choices), hands, seed, editable, versus };
}

function describe(tag, own, { look, theme, lang }) {
  const all = { ...own, look: unless('felt', look), theme: unless('auto', theme), lang };
  return { tag, attributes: Object.fromEntries(Object.entries(all).filter(([, value]) => value)) };
}

/** Why the element would refuse what was typed under Compare with, if it would. */
export function versusProblemOf(choices) {
  const { attributes } = describe(ODDS, oddsAttributes(inForce(choices)), choices);
  return readTag(ODDS, attributes).notices.find(({ attribute }) => attribute === 'versus')?.message ?? '';
}

function ownAttributes(choices) {
  const { mode, recording, step, versus } = choices;
  if (mode === 'odds') return oddsAttributes({ ...choices, versus: versusProblemOf(choices) ? '' : versus });
  // A game code holds the whole set-up.
  return recording?.game ? { mode, game: recording.game, step } : tableAttributes(choices);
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
  return { ...describe(tag, ownAttributes(applied), choices), children: childrenOf(applied) };
}

/** The table on which a worked example is played. People have every seat, so it stops wherever the author does. */
export function recorderFor(choices) {
  const table = { ...inForce(choices), mode: choices.throws, humans: 'all', speed: 'fast', panels: 'none' };
  return describe(TABLE, tableAttributes(table), choices);
}
