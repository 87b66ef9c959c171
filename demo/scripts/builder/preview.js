// Shows the element that the snippet gives, and passes on what the author changes with its own controls.
import { writeHands } from '../../dist/authoring.js';
import { createElement, elementFor } from './element.js';
import { controlChoicesOf, setupChoicesOf } from './table-choices.js';

/** These change in place, and leave a game running. Any other change brings a new element. */
const LIVE_ATTRIBUTES = ['speed', 'sound', 'autoplay', 'panels', 'look', 'theme', 'lang'];

const stage = document.querySelector('#preview');
let shownKey;
let isShownAlready = false;

const keyOf = ({ tag, attributes }) =>
  JSON.stringify([tag, Object.entries(attributes).filter(([name]) => !LIVE_ATTRIBUTES.includes(name))]);

/** The element's controls set properties, and not all of them fire an event, so this looks after each render. */
function watch(element, read, report) {
  let latest = JSON.stringify(read(element));
  element.addController({
    hostUpdated() {
      const reading = read(element);
      if (!element.isConnected || JSON.stringify(reading) === latest) return;
      latest = JSON.stringify(reading);
      report(reading);
    },
  });
}

/** Settings also offers characters, which no attribute carries, so the table is made again from the choices alone. */
async function takeSettings(settings, change) {
  shownKey = undefined;
  change(settings, 'Settings');
  const table = stage.firstElementChild;
  await table.updateComplete;
  table.shadowRoot.querySelector('[part=button]')?.focus();
}

/** The chart already shows the move, and a new element would take the focus away. */
function takeHands(hands, change) {
  isShownAlready = true;
  change({ hands: writeHands(hands) }, 'Hands');
  isShownAlready = false;
}

function createPreview(description, { mode }, change) {
  const element = createElement(description);
  element.addEventListener('handschange', ({ detail }) => takeHands(detail.hands, change));
  if (mode === 'odds' || mode === 'figure') return element;
  Object.assign(element, { save: 'none', share: 'off' });
  watch(element, setupChoicesOf, (settings) => takeSettings(settings, change));
  watch(element, controlChoicesOf, (controls) => change(controls, 'a control of the preview'));
  return element;
}

export function showPreview(choices, change) {
  const description = elementFor(choices);
  if (keyOf(description) !== shownKey && !isShownAlready)
    stage.replaceChildren(createPreview(description, choices, change));
  shownKey = keyOf(description);
  for (const name of LIVE_ATTRIBUTES) {
    if (name in description.attributes) stage.firstElementChild.setAttribute(name, description.attributes[name]);
    else stage.firstElementChild.removeAttribute(name);
  }
  stage.firstElementChild.replaceChildren(...description.children.map(createElement));
}
