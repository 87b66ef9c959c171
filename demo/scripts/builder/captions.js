// A field for each move of a worked example, in which the author may word its caption.
import { applies, movesIn } from './choices.js';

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

export const onCaptionsChange = (change) =>
  list.addEventListener('input', () => change({ caption: fields().map(({ value }) => value) }));

export function showCaptions(choices) {
  section.hidden = !applies('caption', choices);
  const steps = movesIn(choices.game) + 1;
  while (list.children.length > steps) list.lastChild.remove();
  while (list.children.length < steps) list.append(createField(list.children.length));
  fields().forEach((field, step) => (field.value = choices.caption[step] ?? ''));
}
