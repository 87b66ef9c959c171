// The buttons under the table: Back up, Restore and Open a link.
import { sum } from '../../engine/lists.js';
import { winsIn } from '../../storage/results.js';
import { backUp, isUnstored } from './back-up.js';
import { readBackup, writeBackup, type Backup } from './backup-file.js';
import { readPastedLink } from './pasted-link.js';
import { Refusal } from './refusal.js';
import { restore } from './restore.js';
import { matchInPlay, reopenTable, storedTable } from './table.js';

const byId = <Found extends HTMLElement>(id: string): Found => document.getElementById(id) as Found;

const counted = (count: number, noun: string): string[] => (count ? [`${count} ${noun}${count > 1 ? 's' : ''}`] : []);

/** Such as "your players, 2 games and 14 wins". It is empty if the backup is. */
const describe = ({ people, games, results }: Backup): string =>
  new Intl.ListFormat('en-GB').format([
    ...(people ? ['your players'] : []),
    ...counted(games.length, 'game'),
    ...counted(sum(results.flatMap(winsIn).map(([, count]) => count)), 'win'),
  ]);

const saveBackup = (): string => {
  const backup = backUp(storedTable(), matchInPlay());
  if (!describe(backup)) throw new Refusal('This device has stored no players, games or wins to back up.');
  // Swedish dates run from the year to the day, so the files sort by age.
  const download = `help-your-neighbor-${new Date().toLocaleDateString('sv')}.json`;
  const href = URL.createObjectURL(new Blob([writeBackup(backup)], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download }).click();
  return `Backed up ${describe(backup)}, as “${download}”. Keep a copy somewhere else, such as in your e-mail.`;
};

/** The table is opened afresh, from what is stored. */
const checkGameIsSafe = (): void => {
  if (isUnstored(storedTable(), matchInPlay()))
    throw new Refusal('This device could not save the game on the table. Back it up, and press New game first.');
};

const restoreFrom = async (file: File): Promise<string> => {
  const backup = await readBackup(file);
  checkGameIsSafe();
  const added = describe(restore(backup, storedTable()));
  if (!added) return 'This table already has everything in that backup.';
  reopenTable();
  return `Restored ${added}. All that was here is still here.`;
};

const showLinkForm = (isShown: boolean): void => {
  byId('link-form').hidden = !isShown;
  byId('open-link').setAttribute('aria-expanded', `${isShown}`);
  byId(isShown ? 'link' : 'open-link').focus({ preventScroll: !isShown });
};

const openLink = (): string => {
  const field = byId<HTMLInputElement>('link');
  const link = readPastedLink(field.value);
  checkGameIsSafe();
  reopenTable(link);
  field.value = '';
  showLinkForm(false);
  return 'That game is on the table. Any that you had begun is under Saved games.';
};

const tellOf = async (act: () => string | Promise<string>): Promise<void> => {
  const news = byId('news');
  try {
    news.textContent = await act();
    news.className = '';
  } catch (error) {
    // A file in a cloud folder cannot be read with no signal.
    if (!(error instanceof Refusal || error instanceof DOMException)) throw error;
    news.textContent = `${error.message} Nothing has changed.`;
    news.className = 'refused';
  }
};

export const startTools = (): void => {
  const picker = byId<HTMLInputElement>('backup-file');
  byId('back-up').onclick = () => tellOf(saveBackup);
  byId('restore').onclick = () => picker.click();
  picker.onchange = async () => {
    for (const file of [...(picker.files ?? [])]) await tellOf(() => restoreFrom(file));
    // Otherwise the same file could not be picked again.
    picker.value = '';
  };
  byId('open-link').onclick = () => showLinkForm(!!byId('link-form').hidden);
  byId('link-form').onsubmit = (event) => {
    event.preventDefault();
    void tellOf(openLink);
  };
  byId('tools').hidden = false;
};
