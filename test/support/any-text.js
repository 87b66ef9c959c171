import fc from 'fast-check';
import { ATTRIBUTES } from '../../dist/lib/config/table-config.js';

const WORDS = `two-dice three dice cards counters extended reverse claim no-ties finish round pass the pot all none and
  draft even random highest-roll Ana You ten twenty 0 1 2 3 4 6 7 12 99 100 -1 2.5 1e3 NaN 3+5 1-3 __proto__ log odds`.split(
  /\s+/,
);
export const MARKS = [...' ,;/|-+[]{}"\'“”\\<>&\u00a0\n\u0000\ud800'];
export const anyText = fc.oneof(
  fc.constantFrom(...WORDS),
  fc.string({ unit: fc.constantFrom(...WORDS, ...MARKS), maxLength: 12 }),
  fc.string({ unit: 'binary' }),
  fc.json(),
);
export const someValues = fc.dictionary(fc.constantFrom(...ATTRIBUTES), anyText, { maxKeys: 6 });
