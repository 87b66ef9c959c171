import { pips } from '../pieces/die.js';
import { tilesAndChips } from '../pieces/holdings.js';
import { hasBlanks, usualLook, type Look } from './look.js';

export const threeDiceLook: Look = {
  ...usualLook,
  holdings: (board, seat) => tilesAndChips(board, seat, pips),
  terms: (game) => ['pot', hasBlanks(game) && 'blank'],
};
