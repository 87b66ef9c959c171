import { anyLinkIn, type Link } from '../../elements/table/links.js';
import { readCode } from '../../engine/code/code.js';
import { unlessRefused } from '../../engine/errors.js';
import { Refusal } from './refusal.js';

/** A mail program may have wrapped the link in an address of its own, or broken it over lines. */
export const readPastedLink = (pasted: string): Link => {
  const text = pasted.replace(/%(2[36d]|3[df])/gi, decodeURIComponent);
  const links = [text, text.replace(/\s/g, '')].flatMap((reading) => anyLinkIn(reading) ?? []);
  const link = links.find(({ code }) => unlessRefused(() => readCode(code)));
  if (link) return link;
  throw new Refusal(
    links.length
      ? 'That link is damaged or cut short, or is from a later release. Ask for it again.'
      : 'There is no game in that. Paste a link that came from Copy link, or a code that begins with “hyn”.',
  );
};
