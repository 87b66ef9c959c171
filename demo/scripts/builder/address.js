// The page's address keeps the choices that are not the usual ones.
import { LIST_CHOICES, inForce } from './choices.js';
import { USUAL_CHOICES, readAs } from './form.js';

export function readAddress() {
  const query = new URLSearchParams(location.search);
  const choices = { ...USUAL_CHOICES };
  for (const [name, text] of query) {
    if (LIST_CHOICES.includes(name)) choices[name] = query.getAll(name);
    else if (Object.hasOwn(choices, name)) choices[name] = readAs(name, text) ?? choices[name];
  }
  return choices;
}

export function writeAddress(choices) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(inForce(choices))) {
    if (value !== USUAL_CHOICES[name]) for (const text of [value].flat()) query.append(name, text);
  }
  // Browsers limit how often a page may do this.
  if (`${query}` !== location.search.slice(1))
    history.replaceState(null, '', query.size ? `?${query}` : location.pathname);
}
