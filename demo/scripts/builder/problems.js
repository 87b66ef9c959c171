// Says, under each group of fields, which text was refused, and which choices are left out while they do not fit.
import { fields, form, labelOf } from './fields.js';
import { refusedFields } from './typing.js';

let leftOut = new Map();

export function problemWith(field) {
  const { min, max, type, title } = field;
  return type === 'number' ? `${labelOf(field)} must be a whole number from ${min} to ${max}.` : title;
}

/** `reasons` has one for each field whose choice does not fit the others. */
export function noteLeftOut(reasons) {
  leftOut = new Map([...reasons].map(([field, reason]) => [field, `${reason} For now, that choice is left out.`]));
}

export const leftOutNotes = () => leftOut.values();

export function showProblems() {
  const problems = new Map([...leftOut, ...refusedFields().map((field) => [field, problemWith(field)])]);
  for (const line of form.querySelectorAll('.problem')) {
    const own = fields.filter((field) => line.parentElement.contains(field));
    const text = own.flatMap((field) => problems.get(field) ?? []).join(' ');
    if (line.textContent !== text) line.textContent = text;
    for (const field of own) {
      field.ariaInvalid = problems.has(field) || null;
      if (problems.has(field)) field.setAttribute('aria-describedby', line.id);
      else field.removeAttribute('aria-describedby');
    }
  }
}
