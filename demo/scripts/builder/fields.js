// The form's fields. Their markup is the one list of the choices, their usual values and their limits.
export const form = document.querySelector('#choices');

// The second set-up offers whatever the first does.
for (const select of form.querySelectorAll('[data-like]')) {
  for (const { value, text } of form.elements[select.dataset.like].options) select.add(new Option(text, value || '0'));
}
for (const box of form.elements.rule) {
  const label = box.parentElement.cloneNode(true);
  label.firstElementChild.name = 'versus-rule';
  form.querySelector('#versus fieldset').append(label);
}

export const fields = [...form.elements].filter(({ name, type }) => name && type !== 'checkbox');

// Not `value`, where Firefox may have put what the field held before a reload.
const usualValueOf = (field) =>
  field.options ? (field.querySelector('[selected]') ?? field.options[0]).value : field.defaultValue;

export const USUAL_CHOICES = Object.fromEntries(fields.map((field) => [field.name, usualValueOf(field)]));

export const labelOf = (field) => field.labels[0].firstChild.textContent.trim();

/** What a step that changed this field is called. */
export function nameOf(field) {
  const isOwn = field.labels.length && field.type !== 'checkbox' && !field.name.startsWith('versus');
  return isOwn ? labelOf(field) : field.closest('form > fieldset').querySelector('legend').textContent;
}

/** What a field would make of some text, or `undefined` if it would refuse it. */
export function readAs(name, text) {
  if ('open' in form.elements[name].dataset) return text;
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
