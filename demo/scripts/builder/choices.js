// Which choices fit together. Each is the text of the form's field of that name, but for the list in `rule`, and the
// worked example in `recording`.
import { NO_RECORDING, optionsInPlay, withNames } from '../../dist/authoring.js';
import { createGame } from '../../dist/help-your-neighbor.js';

export const USUAL_SETUP = createGame().setup;
export const USUAL_NAMES = createGame({ players: 6 }).setup.players;
export const NAME_CHOICES = USUAL_NAMES.map((_, seat) => `name${seat + 1}`);

/** A recorded game belongs to these, and a change to any of them starts it again. */
export const SETUP_CHOICES = ['variant', 'seats', 'chips', 'deal', 'rule', 'ante', 'first', 'rounds', 'scoring'];

/** The engine is the judge of which options go together. */
export function fits(options) {
  try {
    return !!createGame(options);
  } catch {
    return false;
  }
}

const optionsOf = ({ variant, rounds = 1, rule = [] }) =>
  optionsInPlay({ variant, rounds: Number(rounds), rules: rule });

export const hasDeal = (choices) => optionsOf(choices).deal;

/** Whether a choice means anything beside the others. One that does not is hidden, and left out of the HTML. */
export function applies(name, choices) {
  const { mode, seats, show, way } = choices;
  const isPlayed = mode === 'play' || mode === 'real-dice';
  if (NAME_CHOICES.includes(name)) return NAME_CHOICES.indexOf(name) < Number(seats);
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
    case 'versus':
      return mode === 'odds' && (show === 'wins' || show === 'length');
    case 'show':
      return mode === 'odds';
    case 'editable':
    case 'hands':
      return mode === 'odds' && show === 'hands';
    default:
      return true;
  }
}

export const inForce = (choices) =>
  Object.fromEntries(Object.entries(choices).filter(([name]) => applies(name, choices)));

export function isDeal(text, { variant, seats }) {
  const hands = text.split('/').map((hand) => hand.trim().split(/ +/));
  return (
    /^[\d /]+$/.test(text) && fits({ variant, players: Number(seats), hands: hands.map((hand) => hand.map(Number)) })
  );
}

/** Drops whatever the table would refuse. */
export function fitTogether(choices) {
  const { variant, seats, first, show, hands } = choices;
  const rule = [];
  for (const wanted of choices.rule) if (fits({ variant, rules: [...rule, wanted] })) rule.push(wanted);
  return {
    ...choices,
    rule,
    first: Number(first) >= Number(seats) ? '' : first,
    show: show === 'hands' && !hasDeal(choices) ? 'ways' : show,
    hands: isDeal(hands, choices) ? hands : '',
  };
}

export function withChanges(choices, changes) {
  const isChanged = (name) => name in changes && `${changes[name]}` !== `${choices[name]}`;
  const changed = fitTogether({
    ...choices,
    ...(SETUP_CHOICES.some(isChanged) && { recording: NO_RECORDING }),
    ...changes,
  });
  return { ...changed, recording: withNames(changed.recording, namesOf(changed)) };
}

/** Each seat's name. A blank seat takes a usual name that nobody has typed. */
export function namesOf(choices) {
  const typed = NAME_CHOICES.slice(0, Number(choices.seats)).map((name) => choices[name]);
  const spare = ['Fay', 'Gus', 'Ida', 'Kit', 'Lou', 'Zoe'].filter((name) => !typed.includes(name));
  return typed.map((name, seat) => name || (typed.includes(USUAL_NAMES[seat]) ? spare.shift() : USUAL_NAMES[seat]));
}
