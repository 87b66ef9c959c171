// The script of the demo's kitchen table. It runs before the drop-in.
import { chooseLanguage } from './language.js';
import { findTable } from './table.js';
import { startTools } from './tools.js';

const keepForOffline = async (): Promise<void> => {
  // A scope is a prefix, so this one has the page with its `.html` and without.
  await navigator.serviceWorker.register('kitchen-worker.js', { scope: 'kitchen' });
  await navigator.serviceWorker.ready;
};

findTable().lang = chooseLanguage(navigator.languages);
startTools();

// Some browsers ask the reader, who can say yes more easily with something to keep.
addEventListener('win', () => void navigator.storage?.persist?.(), { once: true });

const offline = document.getElementById('offline') as HTMLElement;
keepForOffline().then(
  () => (offline.textContent = 'This table is ready to play with no signal.'),
  () =>
    (offline.textContent =
      'This table cannot be kept for offline play here. That needs an https address, in an ordinary window.'),
);
