// The recordings that a change would have lost, each with its set-up. The page's history keeps them over a reload.
import { wouldLoseWork } from '../../dist/authoring.js';
import { SETUP_CHOICES } from './choices.js';

const MOST_KEPT = 20;

const offer = document.querySelector('#undo');

export const readEarlier = () => history.state?.earlier ?? [];

/** `earlier`, with the example of the choices `before` if the change to `after` drops any of it. */
export function withEarlier(earlier, before, after) {
  if (!wouldLoseWork(before.recording, after.recording.game)) return earlier;
  const example = Object.fromEntries([...SETUP_CHOICES, 'recording'].map((name) => [name, before[name]]));
  return [...earlier, example].slice(-MOST_KEPT);
}

export function showUndo(earlier, undo) {
  const message = earlier.length ? 'Your example has lost moves or captions that it had before.' : '';
  const status = offer.querySelector('[role=status]');
  if (status.textContent !== message) status.textContent = message;
  Object.assign(offer.querySelector('button'), { hidden: !earlier.length, onclick: undo });
}
