// The page's address keeps the choices that are not the usual ones. A recording goes in the fragment, as it can be longer
// than a server would accept.
import { NO_RECORDING, isDamaged, movesIn, seatsIn } from '../../dist/authoring.js';
import { inForce } from './choices.js';
import { USUAL_CHOICES, readAs } from './form.js';

const describeDamage = ({ captions }) =>
  [
    'The worked example in this address is damaged or cut short, so it could not be opened.',
    ...(captions.some(Boolean) ? ['Its captions were:', ...captions.filter(Boolean).map((text) => `“${text}”`)] : []),
  ].join(' ');

/** Gives the choices, and the `problem` if the recording could not be read. */
export function readAddress() {
  const query = new URLSearchParams(`${location.search}&${location.hash.slice(1)}`);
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

function paramsOf(values) {
  const unusual = Object.entries(values).filter(([name, value]) => value !== USUAL_CHOICES[name]);
  return `${new URLSearchParams(unusual.flatMap(([name, value]) => [value].flat().map((text) => [name, text])))}`;
}

/** A recording that has begun is kept while the author tries another kind. The page's history keeps `state`. */
export function writeAddress(choices, state) {
  const { recording = movesIn(choices.recording) ? choices.recording : NO_RECORDING, ...others } = inForce(choices);
  const query = paramsOf(others);
  const fragment = paramsOf({ game: recording.game || [], caption: recording.captions });
  const address = `${location.origin}${location.pathname}${query && `?${query}`}${fragment && `#${fragment}`}`;
  // Browsers limit how often a page may do this.
  if (address !== location.href || JSON.stringify(state) !== JSON.stringify(history.state))
    history.replaceState(state, '', address);
}
