// The page's address keeps the choices that are not the usual ones.
import { inForce } from './choices.js';
import { USUAL_CHOICES, readAs } from './form.js';

export function readAddress() {
  const query = new URLSearchParams(location.search);
  const choices = { ...USUAL_CHOICES, rule: query.getAll('rule') };
  for (const [name, text] of query) {
    if (name !== 'rule' && Object.hasOwn(choices, name)) choices[name] = readAs(name, text) ?? choices[name];
  }
  return choices;
}

export function writeAddress(choices) {
  const { rule, ...others } = inForce(choices);
  const query = new URLSearchParams(Object.entries(others).filter(([name, value]) => value !== USUAL_CHOICES[name]));
  for (const name of rule) query.append('rule', name);
  // Browsers limit how often a page may do this.
  if (`${query}` !== location.search.slice(1))
    history.replaceState(null, '', query.size ? `?${query}` : location.pathname);
}
