import type { Speed } from '../choices.js';
import type { GameEvent, SeatRef } from '../engine/events.js';
import { times } from '../engine/lists.js';
import type { Board } from './board.js';
import { LOOKS } from './variants/index.js';

const MOST_CHIPS_IN_FLIGHT = 4;

/** From one `data-place` to another. */
type Route = [from: string, to: string, pieces: number, label?: string];

const routeOf = (board: Board, event: GameEvent): Route | undefined => {
  if (event.type === 'pay') {
    const { seat, to, roller, amount } = event;
    const target = to === 'pot' ? to : to === 'roller' ? `hand-${roller}` : `${to}-${seat}`;
    return [`${to === 'hand' ? 'own-pot' : 'hand'}-${seat}`, target, amount];
  }
  if (event.type === 'take') return ['pot', `own-pot-${event.seat}`, event.amount];
  if (event.type === 'cover' && event.helped) {
    const { game } = board;
    return [
      `seat-${game.roller}`,
      `card-${event.seat}-${event.number}`,
      1,
      LOOKS[game.variant].label(board, event.number),
    ];
  }
  return undefined;
};

/** Sends the latest move's chips across the table. It is for show: nothing waits for them to arrive. */
export const launchFlights = (root: ParentNode, board: Board, speed: Speed): void => {
  const layer = root.querySelector('.flights');
  if (!layer) return;
  layer.replaceChildren();
  // The style sheet sets the beat: by speed, and to nothing under reduced motion.
  const beat =
    board.past.isLive && speed !== 'instant' && parseFloat(getComputedStyle(layer).getPropertyValue('--_beat')) * 1000;
  if (!beat) return;

  const origin = layer.getBoundingClientRect();
  const spot = (place: string): string => {
    const { x, y, width, height } = (root.querySelector(`[data-place="${place}"]`) ?? layer).getBoundingClientRect();
    return `${x + width / 2 - origin.x}px ${y + height / 2 - origin.y}px`;
  };

  for (const event of board.past.latest.events) {
    const route = routeOf(board, event);
    if (!route) continue;
    const [from, to, pieces, label = ''] = route;
    const path = { translate: [spot(from), spot(to)], opacity: [1, 1] };
    times(Math.min(pieces, MOST_CHIPS_IN_FLIGHT), (index) => {
      const piece = layer.appendChild(document.createElement('div'));

      piece.setAttribute('data-seat', `${(event as SeatRef).seat}`);
      piece.textContent = label;
      piece.animate(path, { delay: beat * (index + 1) * 0.09, duration: beat * 0.5, easing: 'ease' });
    });
  }
};
