import { tilesAndChips } from '../pieces/holdings.js';
import { text } from '../text.js';
import { usualLook, type Look } from './look.js';

export const twoDiceLook: Look = {
  ...usualLook,
  holdings: (board, seat) => tilesAndChips(board, seat, (total) => text(board.formats.number(total))),
  middle: ({ house }) => (house['pay-roller'] ? undefined : 'pot'),
  goal: ({ house }) => (house['pay-roller'] ? 'keepChips' : 'payAll'),
  usualUnless: ['pay-roller'],
  terms: ({ house }) => [!house['pay-roller'] && 'pot', 'ways', house['doubles-pay-double'] && 'double'],
};
