import { randomUUID } from 'node:crypto';
import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { Refusal, systemReason } from './failure.js';

const ANYONE_MAY_WRITE = 0o222;

const copyOwnerAndMode = (path: string, { uid, gid, mode }: Stats): void => {
  for (const copy of [() => chownSync(path, uid, gid), () => chmodSync(path, mode)]) {
    try {
      copy();
    } catch {
      // Only root may give a file away, and some file systems have no owners or modes.
    }
  }
};

/** The page is replaced whole or not at all. write-file-atomic would not do: it takes a short write for a whole one. */
export const writePage = (path: string, html: string): void => {
  const page = realpathSync(path);
  const stats = statSync(page);
  // A rename asks only the folder's leave, and root needs nobody's.
  if (!(stats.mode & ANYONE_MAY_WRITE)) throw new Refusal('it is read-only');
  const draft = join(dirname(page), `.${randomUUID()}.tmp`);
  try {
    accessSync(page, constants.W_OK);
    writeFileSync(draft, Buffer.from(html), { flag: 'wx', mode: stats.mode, flush: true });
    copyOwnerAndMode(draft, stats);
    renameSync(draft, page);
  } catch (error) {
    rmSync(draft, { force: true });
    throw new Refusal(`it could not be written (${systemReason(error)})`);
  }
};
