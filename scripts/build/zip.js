import { zipSync } from 'fflate';

/** Puts files, by path, in one folder of a zip. With one date on them all, the same source gives the same zip. */
export function zipOf(files) {
  const entries = Object.entries(files).map(([path, text]) => [`help-your-neighbor/${path}`, Buffer.from(text)]);
  return zipSync(Object.fromEntries(entries), { mtime: new Date(2000, 0) });
}
