// Undo and Redo, with their keys, and the line that says what has just happened.
import { isOthersField } from './typing.js';

const buttons = { undo: document.querySelector('#undo'), redo: document.querySelector('#redo') };
const news = document.querySelector('#news');

function wayOf({ key, code, ctrlKey, metaKey, shiftKey, altKey }) {
  if (altKey || !(ctrlKey || metaKey)) return undefined;
  // A keyboard with no Latin letters has its shortcuts in the usual places.
  const letter = /^[ -~]$/.test(key) ? key.toLowerCase() : code.replace('Key', '').toLowerCase();
  if (letter === 'z') return shiftKey ? 'redo' : 'undo';
  return letter === 'y' && ctrlKey ? 'redo' : undefined;
}

export function onTravel(go) {
  for (const [way, button] of Object.entries(buttons)) button.addEventListener('click', () => go(way));
  const onKey = (event) => {
    const way = wayOf(event);
    if (!way || isOthersField(event.composedPath()[0])) return;
    event.preventDefault();
    const focused = document.activeElement;
    go(way);
    if (!focused.isConnected || focused.closest('[hidden]')) buttons[way].focus({ preventScroll: true });
  };
  // The table keeps some keys from the page, so they are taken on their way down.
  addEventListener('keydown', onKey, { capture: true });
}

/** A button with nothing to do is not `disabled`, or it would drop the focus at the last step. */
export function showToolbar(canGo) {
  for (const [way, button] of Object.entries(buttons)) button.ariaDisabled = !canGo[way];
}

export function tell(text, isWarning = false) {
  news.replaceChildren(text);
  news.classList.toggle('warning', isWarning);
}
