// A field for each move of a worked example, in which the author may word its caption.
import { applies } from './choices.js';
import { movesIn } from './recording.js';

const section = document.querySelector('#captions');
const list = section.querySelector('div');
const MOST_LETTERS = 200;

const fields = () => [...list.querySelectorAll('input')];

function createField(step) {
  const label = document.createElement('label');
  const input = Object.assign(document.createElement('input'), { maxLength: MOST_LETTERS, autocomplete: 'off' });
  label.append(step ? `After move ${step}` : 'At the start', input);
  return label;
}

export function showCaptions(choices, change) {
  const steps = movesIn(choices.game) + 1;
  list.oninput = () => change({ caption: [...fields().map(({ value }) => value), ...choices.caption.slice(steps)] });
  section.hidden = !applies('caption', choices);
  while (list.children.length > steps) list.lastChild.remove();
  while (list.children.length < steps) list.append(createField(list.children.length));
  fields().forEach((field, step) => (field.value = choices.caption[step] ?? ''));
}
