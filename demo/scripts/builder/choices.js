// Which choices fit together. Each choice is the text of the form's field of that name, but for the lists.
import { createGame } from '../../dist/help-your-neighbor.js';
import { movesIn, withNames } from './recording.js';

export const USUAL_SETUP = createGame().setup;
export const USUAL_NAMES = createGame({ players: 6 }).setup.players;
export const NAME_CHOICES = USUAL_NAMES.map((_, seat) => `name${seat + 1}`);

/** The house rules, and a worked example's captions by step. */
export const LIST_CHOICES = ['rule', 'caption'];

/** A recorded game belongs to these, and a change to any of them starts it again. */
const SETUP_CHOICES = ['variant', 'seats', 'chips', 'deal', 'rule', 'ante', 'first', 'rounds', 'scoring'];

function succeeds(attempt) {
  try {
    attempt();
    return true;
  } catch {
    return false;
  }
}

/** The engine is the judge of which options go together. */
export const fits = (options) => succeeds(() => createGame(options));

export const hasDeal = ({ variant }) => variant !== 'card-and-dice';

/** Whether a choice means anything beside the others. One that does not is hidden, and left out of the HTML. */
export function applies(name, choices) {
  const { mode, variant, seats, rule, rounds, show, way } = choices;
  const isPlayed = mode === 'play' || mode === 'real-dice';
  if (NAME_CHOICES.includes(name)) return NAME_CHOICES.indexOf(name) < Number(seats);
  switch (name) {
    case 'humans':
    case 'rounds':
    case 'speed':
    case 'sound':
    case 'panels':
    case 'autoplay':
      return isPlayed;
    case 'scoring':
      return isPlayed && Number(rounds) > 1 && fits({ variant, scoring: 'chips' });
    case 'first':
      return mode !== 'odds';
    case 'ante':
      return mode !== 'odds' && rule.includes('pass-the-pot');
    case 'deal':
      return hasDeal(choices);
    case 'game':
    case 'step':
    case 'throws':
      return mode === 'figure';
    // A query has no way to carry an element's children.
    case 'caption':
      return mode === 'figure' && way !== 'iframe';
    case 'show':
      return mode === 'odds';
    case 'editable':
    case 'hands':
      return mode === 'odds' && show === 'hands';
    default:
      return true;
  }
}

/** The choices that apply. Captions beyond the last move wait unused, in case it is played again. */
export function inForce(choices) {
  const reached = choices.caption.slice(0, movesIn(choices.game) + 1);
  const caption = reached.slice(0, reached.findLastIndex(Boolean) + 1);
  return Object.fromEntries(Object.entries({ ...choices, caption }).filter(([name]) => applies(name, choices)));
}

export function isDeal(text, { variant, seats }) {
  const hands = text.split('/').map((hand) => hand.trim().split(/ +/));
  return (
    /^[\d /]+$/.test(text) && fits({ variant, players: Number(seats), hands: hands.map((hand) => hand.map(Number)) })
  );
}

/** Drops whatever the table would refuse. */
export function fitTogether(choices) {
  const { variant, seats, first, game, show, hands } = choices;
  const rule = [];
  for (const wanted of choices.rule) if (fits({ variant, rules: [...rule, wanted] })) rule.push(wanted);
  return {
    ...choices,
    rule,
    first: Number(first) >= Number(seats) ? '' : first,
    game: succeeds(() => withNames(game, namesOf(choices))) ? game : '',
    show: show === 'hands' && !hasDeal(choices) ? 'ways' : show,
    hands: isDeal(hands, choices) ? hands : '',
  };
}

export function withChanges(choices, changes) {
  const isChanged = (name) => name in changes && `${changes[name]}` !== `${choices[name]}`;
  const changed = fitTogether({ ...choices, ...(SETUP_CHOICES.some(isChanged) && { game: '' }), ...changes });
  return NAME_CHOICES.some(isChanged) ? { ...changed, game: withNames(changed.game, namesOf(changed)) } : changed;
}

/** Each seat's name. A blank seat takes a usual name that nobody has typed. */
export function namesOf(choices) {
  const typed = NAME_CHOICES.slice(0, Number(choices.seats)).map((name) => choices[name]);
  const spare = ['Fay', 'Gus', 'Ida', 'Kit', 'Lou', 'Zoe'].filter((name) => !typed.includes(name));
  return typed.map((name, seat) => name || (typed.includes(USUAL_NAMES[seat]) ? spare.shift() : USUAL_NAMES[seat]));
}
