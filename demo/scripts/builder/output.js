// What the author takes away: the snippet with its files and instructions, or one whole page.
import { leftOutNotes, problemWith } from './problems.js';
import { filesFor, pageFor, scriptsFor, snippetFor } from './snippet.js';
import { finishTyping, refusedFields } from './typing.js';

const snippet = document.querySelector('#snippet');
const status = document.querySelector('#status');
let shown;

const createLink = (href, download) => Object.assign(document.createElement('a'), { href, download });

function createFileItem(path) {
  const [name, folder] = path.split('/').reverse();
  const link = createLink(`dist/${path}`, name);
  link.append(name);
  const item = document.createElement('li');
  item.append(link, folder ? `, in a folder named “${folder}”. The translation is model-written.` : '');
  return item;
}

async function copy() {
  try {
    await navigator.clipboard.writeText(snippet.textContent);
    return 'Copied.';
  } catch {
    // Plain HTTP has no clipboard.
    getSelection().selectAllChildren(snippet);
    return 'Selected: now copy it.';
  }
}

async function fetchText(path) {
  const response = await fetch(`dist/${path}`);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.text();
}

async function download(choices) {
  const sources = await Promise.all(scriptsFor(choices).map(fetchText)).catch(() => undefined);
  if (!sources) return 'The scripts did not load, so there is no page to save. Try again.';
  const address = URL.createObjectURL(new Blob([pageFor(choices, sources)], { type: 'text/html' }));
  createLink(address, 'help-your-neighbor.html').click();
  return 'Downloaded. It opens with no server and no other file.';
}

/** While a field is wrong, the HTML is not what the form says, so none is handed over. */
async function handOver(action) {
  finishTyping();
  const [mistake] = refusedFields();
  mistake?.focus();
  status.textContent = mistake ? problemWith(mistake) : [await action(), ...leftOutNotes()].join(' ');
}

document.querySelector('#copy').onclick = () => handOver(copy);
document.querySelector('#download').onclick = () => handOver(() => download({ ...shown, way: 'classic' }));

export function showOutput(choices) {
  shown = choices;
  snippet.textContent = snippetFor(choices);
  status.textContent = '';
  document.querySelector('#files').replaceChildren(...filesFor(choices).map(createFileItem));
  for (const note of document.querySelectorAll('[data-way]')) note.hidden = !note.dataset.way.includes(choices.way);
}
