import { chanceView, chipsLane, tilesView, waysView } from '../holdings.js';
import { lastOneBadge } from '../track.js';
import { text } from '../../shared/text.js';
import { usualLook, type Look } from './look.js';

export const twoDiceLook: Look = {
  ...usualLook,
  hand: (board, seat) => [
    chanceView(board, seat),
    waysView(board, seat),
    tilesView(board, seat, (total) => text(board.formats.number(total))),
  ],
  lane: (board, seat) => [chipsLane(board, seat), lastOneBadge(board, seat)],
  middle: ({ house }) => (house['pay-roller'] ? undefined : 'pot'),
  goal: ({ house }) => (house['pay-roller'] ? 'keepChips' : 'payAll'),
  usualUnless: ['pay-roller'],
  terms: ({ house }) => [!house['pay-roller'] && 'pot', 'ways', house['doubles-pay-double'] && 'double'],
};
