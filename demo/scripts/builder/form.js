// The form. Its markup is the one list of the choices, their usual values and their limits.
import { applies, fits, hasDeal, isDeal, namesOf } from './choices.js';
import { versusProblemOf } from './element.js';

const form = document.querySelector('#choices');
const ruleBoxes = [...form.elements.rule];
const fields = [...form.elements].filter(({ name }) => name && name !== 'rule');

// Not `value`, where Firefox may have put what the field held before a reload.
const usualValueOf = (field) =>
  field.options ? (field.querySelector('[selected]') ?? field.options[0]).value : field.defaultValue;

export const USUAL_CHOICES = Object.fromEntries(fields.map((field) => [field.name, usualValueOf(field)]));

/** What a field would make of some text, or `undefined` if it would refuse it. */
export function readAs(name, text) {
  const field = Object.assign(form.elements[name].cloneNode(true), { disabled: false, value: text });
  if (field.selectedIndex < 0 || !field.validity.valid) return undefined;
  // A number field also takes 1e1, which the table does not.
  if (field.type === 'number') return field.value && `${field.valueAsNumber}`;
  if (field.type !== 'text') return field.value;
  return field.value
    .replace(/[\s\u00ad\u200b]+/g, ' ')
    .trim()
    .slice(0, field.maxLength);
}

export const fieldInError = () => fields.find((field) => field.willValidate && !field.validity.valid);

export function problemWith({ labels, min, max, type, title, validationMessage }) {
  if (type !== 'number') return title || validationMessage;
  return `${labels[0].firstChild.textContent.trim()} must be a whole number from ${min} to ${max}.`;
}

export function onFormChange(change) {
  form.addEventListener('submit', (event) => event.preventDefault());
  form.addEventListener('input', ({ target: { name, value, validity } }) => {
    if (name === 'rule') change({ rule: ruleBoxes.filter((box) => box.checked).map((box) => box.value) });
    else change(validity.valid || validity.customError ? { [name]: readAs(name, value) } : {});
  });
}

function showField(field, choices) {
  field.disabled = (field.closest('label') ?? field).hidden = !applies(field.name, choices);
  // A mistake stays until it is mended, and text that means the same stays as it was typed.
  const isInError = field.willValidate && !field.validity.valid;
  if (!isInError && readAs(field.name, field.value) !== choices[field.name]) field.value = choices[field.name];
  field.ariaInvalid = isInError || null;
}

function showRules({ variant, rule: rules }) {
  for (const box of ruleBoxes) {
    box.checked = rules.includes(box.value);
    box.disabled = !fits({ variant, rules: [...rules, box.value] });
    box.parentElement.hidden = !fits({ variant, rules: [box.value] });
  }
}

function showFirstRollers(names) {
  for (const option of form.elements.first.querySelectorAll('[data-seat]')) {
    const name = names[Number(option.value)];
    option.hidden = option.disabled = !name;
    option.textContent = name ?? '';
  }
}

function checkHands(field, choices) {
  const isRight = !field.value.trim() || isDeal(field.value, choices);
  field.setCustomValidity(isRight ? '' : `Hands must be a whole deal for ${choices.seats} seats, split by slashes.`);
}

export function showForm(choices) {
  checkHands(form.elements.hands, choices);
  form.elements.versus.setCustomValidity(versusProblemOf(choices));
  for (const field of fields) showField(field, choices);
  showRules(choices);
  showFirstRollers(namesOf(choices));
  form.elements.show.querySelector('[value=hands]').disabled = !hasDeal(choices);
  const mistake = fieldInError();
  document.querySelector('#problem').textContent = mistake ? problemWith(mistake) : '';
}
