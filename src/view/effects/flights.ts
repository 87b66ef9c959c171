import type { GameEvent } from '../../engine/events.js';
import type { TableProps } from '../table/props.js';
import { labelOf } from '../../text/names.js';
import type { Locate, Point } from './places.js';
import { CUES, playPoses } from './timeline.js';

const MOST_IN_FLIGHT = 8;
const CONFETTI = 28;

/** Pieces that go from one `data-place` to another. */
interface Route {
  from: string;
  to: string;
  pieces: number;
  /** Whose colour they have. */
  seat?: number;
  label?: string;
  isPrize?: boolean;
}

const routesOf = (table: TableProps, event: GameEvent): Route[] => {
  switch (event.type) {
    case 'pay': {
      const { seat, amount, roller } = event;
      const targets = { pot: 'pot', roller: `hand-${roller}`, 'own-pot': `own-pot-${seat}`, hand: `hand-${seat}` };
      const from = event.to === 'hand' ? `own-pot-${seat}` : `hand-${seat}`;
      return [{ from, to: targets[event.to], pieces: amount, seat }];
    }
    case 'take':
      return [{ from: 'pot', to: `own-pot-${event.seat}`, pieces: event.amount }];
    case 'cover': {
      const label = labelOf(table, event.number);
      const to = `card-${event.seat}-${event.number}`;
      return event.helped ? [{ from: `seat-${table.game.roller}`, to, pieces: 1, label }] : [];
    }
    case 'win':
      return event.winners.map(({ seat, prize }) => ({
        from: 'pot',
        to: `hand-${seat}`,
        pieces: prize,
        isPrize: true,
      }));
    default:
      return [];
  }
};

const inPixels = ({ x, y }: Point): string => `${x}px ${y}px`;

/** The piece is seen only while it is animated. */
const addPiece = (layer: HTMLElement, seat: number | undefined, label = ''): HTMLElement => {
  const piece = layer.appendChild(document.createElement('i'));
  piece.className = label ? 'help' : 'chip';
  piece.textContent = label;
  if (seat !== undefined) piece.dataset.seat = `${seat}`;
  return piece;
};

const fly = (layer: HTMLElement, route: Route, from: Point, to: Point, beat: number): void => {
  const [leaves, arrives] = route.isPrize ? [CUES.prizeLeaves, CUES.prizeArrives] : [CUES.chipLeaves, CUES.chipArrives];
  const top = { x: (from.x + to.x) / 2, y: Math.max(12, (from.y + to.y) / 2 - 30) };
  // A chip that has been paid waits where it lay until it flies.
  const waits = !route.isPrize && !route.label;
  for (let index = 0; index < Math.min(route.pieces, MOST_IN_FLIGHT); index++) {
    const [start, end] = [leaves, arrives].map((cue) => cue + index * 0.04);
    const [leaving, arriving] = [
      { at: start, translate: inPixels(from), scale: 1 },
      { at: end, translate: inPixels(to), scale: 0.9 },
    ];
    const poses = [
      { ...leaving, opacity: waits ? 1 : 0 },
      { ...leaving, opacity: 1, easing: 'ease-in' },
      { at: (start + end) / 2, translate: inPixels(top), scale: 1.5, easing: 'ease-out' },
      { ...arriving, opacity: 1 },
      { ...arriving, opacity: 0 },
    ];
    playPoses(addPiece(layer, route.seat, route.label), poses, beat);
  }
};

const throwConfetti = (layer: HTMLElement, from: Point, beat: number): void => {
  const { offsetWidth: width, offsetHeight: height } = layer;
  for (let index = 0; index < CONFETTI; index++) {
    // Steps of the golden ratio scatter evenly, with no random numbers.
    const x = width * ((index * 0.618) % 1);
    const top = { x: (from.x + 2 * x) / 3, y: from.y - height * (0.15 + ((index * 0.37) % 0.5)) };
    const piece = addPiece(layer, index % 6);
    piece.className = 'confetti';
    piece.animate(
      [
        { translate: inPixels(from), rotate: '0deg', opacity: 1, easing: 'ease-out' },
        { translate: inPixels(top), opacity: 1, offset: 0.3, easing: 'ease-in' },
        { translate: inPixels({ x, y: height + 20 }), rotate: `${360 + index * 30}deg`, opacity: 1 },
      ],
      { delay: beat * CUES.prizeArrives, duration: beat * (1.2 + (index % 5) * 0.12) },
    );
  }
};

/** Measures the latest move's flights, and gives a function that launches them. */
export const planFlights = (table: TableProps, layer: HTMLElement, locate: Locate): (() => void) => {
  const { game, history, beat } = table;
  const routes = history.latest.events.flatMap((event) => routesOf(table, event));
  const flights = routes.map((route) => ({ route, from: locate(route.from), to: locate(route.to) }));
  const winner = game.phase === 'over' && game.loser === null && locate(`seat-${game.winners[0]}`);
  return () => {
    if (winner) throwConfetti(layer, winner, beat);
    for (const { route, from, to } of flights) fly(layer, route, from, to, beat);
  };
};
