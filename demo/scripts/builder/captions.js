// A field for each move of a worked example, in which the author may word its caption.
import { describeSteps } from '../../dist/authoring.js';
import { showText } from './typing.js';

const list = document.querySelector('#captions > div');
const MOST_LETTERS = 200;

function createField(step) {
  const label = document.createElement('label');
  const input = Object.assign(document.createElement('input'), { maxLength: MOST_LETTERS, autocomplete: 'off' });
  input.name = `caption-${step}`;
  const place = Object.assign(document.createElement('b'), {
    textContent: step ? `After move ${step}` : 'At the start',
  });
  label.append(place, ' ', document.createElement('span'), input);
  return label;
}

/** The step whose caption a field holds, or -1. */
export const stepOfField = (field) => [...list.children].indexOf(field.parentElement);

export function showCaptions({ recording }) {
  const sentences = describeSteps(recording);
  while (list.children.length > sentences.length) list.lastChild.remove();
  while (list.children.length < sentences.length) list.append(createField(list.children.length));
  sentences.forEach((sentence, step) => {
    const [, said, input] = list.children[step].children;
    said.textContent = sentence;
    showText(input, recording.captions[step] ?? '');
  });
}
