import { AttributeError } from './parsing/refusals.js';

// Browsers and Node both have it, but this folder is checked without the types of either.
declare const URL: new (address: string, base: string) => { protocol: string };

const isWebAddress = (text: string): boolean => {
  try {
    return /^https?:$/.test(new URL(text, 'https://page.invalid/').protocol);
  } catch {
    return false;
  }
};

/** It stays as written, as only the page knows what it is relative to. A browser would take `www.…` for a folder. */
export const readPermalink = (text: string | undefined): string | undefined => {
  if (text && (!isWebAddress(text) || /^www\./i.test(text)))
    throw new AttributeError('permalink', 'an address that starts with http:// or https://, or a relative one', text);
  return text;
};
