import { refuse } from '../errors.js';
import { digestOf } from '../random.js';
import { badCode } from './digits.js';

export const MAX_CODE_LENGTH = 8000;

const FORMAT = 1;
const CHECK_LENGTH = 6;

const checkOf = (body: string): string => digestOf(body).slice(-CHECK_LENGTH);

/** Names the format, and adds the check by which a damaged or cut code is known. */
export const seal = (body: string): string => `hyn${FORMAT}-${body}${checkOf(body)}`;

export const unseal = (code: unknown): string => {
  if (typeof code !== 'string') refuse('code', 'text', code);
  const [prefix, format] = /^hyn(\d+)-/.exec(code) ?? [];
  if (!prefix) throw badCode(`does not begin with hyn${FORMAT}-`);
  if (Number(format) > FORMAT) throw badCode('is of a later format, which needs a later release');
  const body = code.slice(prefix.length, -CHECK_LENGTH);
  if (code.length > MAX_CODE_LENGTH || seal(body) !== code) throw badCode('is damaged or cut short');
  return body;
};
