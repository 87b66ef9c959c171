import { hasBlanks } from '../../../engine/variants/readings.js';
import { chanceView, chipsLane, tilesView } from '../holdings.js';
import { pips } from '../../pieces/pips.js';
import { lastOneBadge } from '../track.js';
import { usualLook, type Look } from './look.js';

export const threeDiceLook: Look = {
  ...usualLook,
  hand: (board, seat) => [chanceView(board, seat), tilesView(board, seat, pips)],
  lane: (board, seat) => [chipsLane(board, seat), lastOneBadge(board, seat)],
  terms: (game) => ['pot', hasBlanks(game) && 'blank'],
};
