// Draws the form from the choices, and passes on what is chosen in its lists and boxes.
import { optionsInPlay } from '../../dist/authoring.js';
import { applies, canStart, dealIn, fitTogether, fits, hasDeal, namesOf, startersOf } from './choices.js';
import { comparisonFor } from './element.js';
import { fields, form, nameOf } from './fields.js';
import { noteLeftOut } from './problems.js';
import { showText } from './typing.js';

const boxesOf = (name) => [...form.elements[name]];
const tickedIn = (name) => boxesOf(name).flatMap(({ checked, value }) => (checked ? value : []));

function changesFrom({ name, value }, choices) {
  // Rules of other games are remembered, behind those that can be seen.
  const isUnseen = (rule) => !fits({ variant: choices.variant, rules: [rule] });
  if (name === 'rule') return { rule: [...tickedIn(name), ...choices.rule.filter(isUnseen)] };
  if (name !== 'versus-rule') return { [name]: value };
  const { rules: inherited } = comparisonFor({ ...choices, 'versus-rules': '' }).setup;
  const rules = tickedIn(name);
  const isSame = rules.length === inherited.length && rules.every((rule) => inherited.includes(rule));
  return { 'versus-rules': isSame ? '' : rules.join(' ') || 'none' };
}

export function onFormChange(currentChoices, change) {
  form.addEventListener('submit', (event) => event.preventDefault());
  form.addEventListener('change', ({ target }) => {
    if (target.matches('select, [type=checkbox]')) change(changesFrom(target, currentChoices()), nameOf(target));
  });
}

function showField(field, text, isShown) {
  field.disabled = (field.closest('label') ?? field).hidden = !isShown;
  if (!field.options) return showText(field, text);
  // An address can name the second set-up's players, where the list has only counts.
  if ('open' in field.dataset && ![...field.options].some(({ value }) => value === text)) field.add(new Option(text));
  field.value = text;
}

function showRules(name, { variant, rules }) {
  for (const box of boxesOf(name)) {
    box.checked = rules.includes(box.value);
    box.disabled = !fits({ variant, rules: [...rules, box.value] });
    box.parentElement.hidden = !fits({ variant, rules: [box.value] });
  }
}

function showStarters(select, players, starters = players) {
  for (const option of select.options) {
    option.hidden = option.disabled = !canStart(option.value, starters);
    if (Number(option.value)) option.text = players[option.value] ?? `Seat ${Number(option.value) + 1}`;
  }
}

/** Why a choice may not fit a set-up with so many seats. */
const reasonsFor = (seats) => ({
  players: 'Choose a number of seats from the list.',
  chips: `Chips must be a whole number from 1 to 99, or one for each of the ${seats} seats.`,
  hands: `Hands must be a whole deal for ${seats} seats, split by slashes.`,
  rules: 'The house rules that you ticked belong to another game.',
  first: 'The player who was to start has no seat, or no name of their own.',
});

function showComparison({ setup, unfit, versus }) {
  showRules('versus-rule', setup);
  showStarters(form.elements['versus-first'], setup.players);
  form.querySelector('#versus-hint').textContent = versus
    ? 'The chart shows this second set-up beside the first.'
    : 'Nothing differs yet. Choose what a second set-up changes.';
  return unfit.map((name) => [form.elements[`versus-${name}`], reasonsFor(setup.players.length)[name]]);
}

export function showForm(given) {
  const choices = fitTogether(given);
  const { variant, rule, seats, hands } = choices;
  const comparison = comparisonFor(choices);
  const inSecond = comparison ? optionsInPlay(comparison.setup) : {};
  for (const field of fields) {
    const isInPlay = inSecond[field.name.split('versus-')[1]] ?? true;
    showField(field, choices[field.name], isInPlay && applies(field.name, choices));
  }
  showRules('rule', { variant, rules: rule });
  showStarters(form.elements.first, namesOf(choices), startersOf(choices));
  form.elements.show.querySelector('[value=hands]').disabled = !hasDeal(choices);
  form.querySelector('#versus').hidden = !comparison;

  const leftOut = new Map(comparison && showComparison(comparison));
  if (hands && applies('hands', choices) && !dealIn(choices)) leftOut.set(form.elements.hands, reasonsFor(seats).hands);
  noteLeftOut(leftOut);
}
