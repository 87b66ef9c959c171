import type { VariantName } from '../../../engine/variants/index.js';
import { cardAndDiceLook } from './card-and-dice.js';
import { countersLook } from './counters.js';
import type { Look } from './look.js';
import { threeDiceLook } from './three-dice.js';
import { twoDiceLook } from './two-dice.js';

export const LOOKS: Record<VariantName, Look> = {
  'two-dice': twoDiceLook,
  'three-dice': threeDiceLook,
  'card-and-dice': cardAndDiceLook,
  counters: countersLook,
};
