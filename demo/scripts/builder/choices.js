// Which choices fit together. Each is the text of the form's field of that name, but for the list in `rule`, and the
// worked example in `recording`. One that is hidden, or does not fit the others, is remembered but is not in force.
import { canCompare, optionsInPlay, readTag, writeFirst, writeHands } from '../../dist/authoring.js';
import { createGame } from '../../dist/help-your-neighbor.js';

export const TABLE = 'help-your-neighbor';
export const USUAL_SETUP = createGame().setup;
export const USUAL_NAMES = createGame({ players: 6 }).setup.players;
export const NAME_CHOICES = USUAL_NAMES.map((_, seat) => `name${seat + 1}`);

/** The engine is the judge of which options go together. */
export function fits(options) {
  try {
    return !!createGame(options);
  } catch {
    return false;
  }
}

/** The set-up that a table reads from these attributes, unless it has a notice about them. */
export function setupFrom(attributes) {
  const { config, notices } = readTag(TABLE, attributes);
  return notices.length ? undefined : config.gameConfig.setup;
}

/** Each seat's name. A blank seat takes a usual name that nobody has typed. */
export function namesOf(choices) {
  const typed = NAME_CHOICES.slice(0, Number(choices.seats)).map((name) => choices[name]);
  const spare = ['Fay', 'Gus', 'Ida', 'Kit', 'Lou', 'Zoe'].filter((name) => !typed.includes(name));
  return typed.map((name, seat) => name || (typed.includes(USUAL_NAMES[seat]) ? spare.shift() : USUAL_NAMES[seat]));
}

function rulesInPlay({ variant, rule }) {
  const rules = [];
  for (const wanted of rule) if (fits({ variant, rules: [...rules, wanted] })) rules.push(wanted);
  return rules;
}

const optionsOf = ({ variant, rounds, rule }) => optionsInPlay({ variant, rounds: Number(rounds), rules: rule });

export const hasDeal = (choices) => optionsOf(choices).deal;

/** The option of Who starts, as a set-up has it. */
export const toFirst = (option) => (/^\d?$/.test(option) ? Number(option) : option);

/** A table knows who starts by name, so it cannot tell the second Mia from the first. */
export function canStart(option, players) {
  const first = toFirst(option);
  if (first >= players.length) return false;
  return (
    !first || setupFrom({ players: JSON.stringify(players), first: writeFirst({ first, players }) })?.first === first
  );
}

/** A worked example's code has the seat of whoever starts, so any names will do. */
export const startersOf = (choices) =>
  choices.mode === 'figure' ? USUAL_NAMES.slice(0, Number(choices.seats)) : namesOf(choices);

/** The hands as a table reads them, or nothing if they are no whole deal for these seats. */
export function dealIn({ variant, seats, hands }) {
  const deal = hands && setupFrom({ variant, players: seats, hands })?.hands;
  return deal ? writeHands(deal) : '';
}

/** The choices as the form shows them. */
export function fitTogether(choices) {
  const { first, show } = choices;
  return {
    ...choices,
    rule: rulesInPlay(choices),
    first: canStart(first, startersOf(choices)) ? first : '',
    show: show === 'hands' && !hasDeal(choices) ? 'ways' : show,
  };
}

/** Whether a choice means anything beside the others, which fit together. One that does not is hidden. */
export function applies(name, choices) {
  const { mode, seats, show, way } = choices;
  const isPlayed = mode === 'play' || mode === 'real-dice';
  if (NAME_CHOICES.includes(name)) return NAME_CHOICES.indexOf(name) < Number(seats);
  if (name.startsWith('versus')) return mode === 'odds' && canCompare(show);
  switch (name) {
    case 'humans':
    case 'rounds':
    case 'speed':
    case 'sound':
    case 'panels':
    case 'autoplay':
    case 'result':
      return isPlayed;
    // A query carries only text.
    case 'link':
      return isPlayed && way !== 'iframe';
    case 'scoring':
      return isPlayed && optionsOf(choices).scoring;
    case 'first':
      return mode !== 'odds' || show !== 'ways';
    case 'ante':
    case 'deal':
      return optionsOf(choices)[name];
    case 'recording':
    case 'step':
    case 'throws':
      return mode === 'figure';
    case 'show':
      return mode === 'odds';
    case 'expected':
      return mode === 'odds' && show === 'trials';
    case 'editable':
    case 'hands':
      return mode === 'odds' && show === 'hands';
    default:
      return true;
  }
}

export function inForce(choices) {
  const fitted = fitTogether(choices);
  return Object.fromEntries(Object.entries(fitted).filter(([name]) => applies(name, fitted)));
}
