// The page's address keeps the choices that are not the usual ones. A recording goes in the fragment, as it can be longer
// than a server would accept. The tab's entry for that address keeps the rest: the timeline, and any unfinished typing.
import { NO_RECORDING, isDamaged, movesIn, readComparison, seatsIn, versusChoice } from '../../dist/authoring.js';
import { inForce } from './choices.js';
import { oddsAttributes } from './element.js';
import { withDeal } from './example.js';
import { USUAL_CHOICES, readAs } from './fields.js';
import { startTimeline, withStep } from './timeline.js';

const RETRY_MS = 1000;
let retry;

const describeDamage = ({ captions }) =>
  [
    'The worked example in this address is damaged or cut short, so it could not be opened.',
    ...(captions.some(Boolean) ? ['Its captions were:', ...captions.filter(Boolean).map((text) => `“${text}”`)] : []),
  ].join(' ');

function readChoices(query) {
  const choices = { ...USUAL_CHOICES };
  for (const [name, text] of query) {
    if (Object.hasOwn(choices, name)) choices[name] = readAs(name, text) ?? choices[name];
  }
  const recording = { game: query.get('game') ?? '', captions: query.getAll('caption') };
  const isWhole = !isDamaged(recording);
  return {
    choices: {
      ...choices,
      ...(isWhole && recording.game && { seats: `${seatsIn(recording)}` }),
      rule: query.getAll('rule'),
      recording: isWhole ? recording : NO_RECORDING,
    },
    problem: isWhole ? '' : describeDamage(recording),
  };
}

/** Version 1.2 kept a comparison as the text of its attribute. */
function readVersus(versus, choices) {
  if (!versus) return {};
  const chart = oddsAttributes(inForce({ ...choices, mode: 'odds', show: 'wins' }));
  const controls = Object.entries(readComparison({ ...chart, versus }));
  return {
    choices: Object.fromEntries(controls.map(([name, text]) => [versusChoice(name), text])),
    problem: controls.length
      ? ''
      : `This address compares with “${versus}”, which gives no second set-up. Choose one under Compare with.`,
  };
}

/** Version 1.2 kept only the `earlier` examples that a change had lost. Each becomes a step. */
function timelineTo(choices, earlier = []) {
  const [first, ...later] = [...earlier.map((example) => ({ ...choices, ...example, mode: 'figure' })), choices];
  return later.reduce((timeline, next) => withStep(timeline, next, 'a change to the example'), startTimeline(first));
}

/** Gives the `timeline`, the `typing`, and the `problem` if part of the address could not be read. */
export function readAddress() {
  if (history.state?.timeline) return { ...history.state, problem: '' };
  const query = new URLSearchParams(`${location.search}&${location.hash.slice(1)}`);
  const { choices, problem } = readChoices(query);
  const versus = readVersus(query.get('versus'), choices);
  return {
    timeline: timelineTo(withDeal({ ...choices, ...versus.choices }), history.state?.earlier),
    typing: {},
    problem: [problem, versus.problem].filter(Boolean).join(' '),
  };
}

function paramsOf(values) {
  const unusual = Object.entries(values).filter(([name, value]) => value !== USUAL_CHOICES[name]);
  return `${new URLSearchParams(unusual.flatMap(([name, value]) => [value].flat().map((text) => [name, text])))}`;
}

/** A recording that has begun is kept while the author tries another kind. */
function addressOf(choices) {
  const { recording = movesIn(choices.recording) ? choices.recording : NO_RECORDING, ...others } = inForce(choices);
  const query = paramsOf(others);
  const fragment = paramsOf({ game: recording.game || [], caption: recording.captions });
  return `${location.origin}${location.pathname}${query && `?${query}`}${fragment && `#${fragment}`}`;
}

/** Browsers limit how often a page may do this, which a key held down can reach. Some then throw, and some do nothing. */
export function writeAddress(timeline, typing) {
  const state = { timeline, typing };
  const isKept = () => JSON.stringify(history.state) === JSON.stringify(state);
  clearTimeout(retry);
  try {
    if (!isKept()) history.replaceState(state, '', addressOf(timeline.choices));
  } catch (error) {
    if (error.name !== 'SecurityError') throw error;
  }
  if (!isKept()) retry = setTimeout(writeAddress, RETRY_MS, timeline, typing);
}
