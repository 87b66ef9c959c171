// The house rules of more than one game. `seats.ts` plays them.
import type { RuleTraits } from './variant.js';

export const NO_TIES: RuleTraits = { codeBit: 6, excludes: ['finish-round'] };
export const FINISH_ROUND: RuleTraits = { codeBit: 7 };
