import type { Hands } from '../../engine/types.js';

/** As the `hands` attribute takes them. */
export const writeHands = (hands: Hands): string => hands.map((hand) => hand.join(' ')).join(' / ');
