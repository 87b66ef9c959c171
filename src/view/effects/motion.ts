import type { TableProps } from '../table/props.js';
import { planFlights } from './flights.js';
import { locatorFor, type Locate } from './places.js';
import { CUES, type Cue } from './timeline.js';

/** An element with `data-from` is unseen until that cue, and one with `data-until` is seen only until then. */
const holdForCues = (root: ParentNode, beat: number): Animation[] =>
  [...root.querySelectorAll<HTMLElement>('[data-from], [data-until]')].map((element) => {
    const [from, until] = [element.dataset.from, element.dataset.until].map((cue) =>
      cue ? CUES[cue as Cue] * beat : 0,
    );
    return until
      ? element.animate({ opacity: [1, 1] }, { delay: from, duration: until - from })
      : element.animate({ opacity: [0, 1] }, { delay: from, duration: beat * 0.04, fill: 'backwards' });
  });

/** Measures how far each character has come, and gives a function that walks them there. */
const planWalks = (root: ParentNode, locate: Locate, beat: number): (() => Animation[]) => {
  const walks = [...root.querySelectorAll<HTMLElement>('[data-walks-from]')].map((pawn) => ({
    pawn,
    distance: locate(pawn.dataset.walksFrom ?? pawn).x - locate(pawn).x,
  }));
  const timing = {
    delay: beat * CUES.pawnLeaves,
    duration: beat * (CUES.chipArrives - CUES.pawnLeaves),
    easing: 'ease',
  };
  return () =>
    walks.map(({ pawn, distance }) =>
      pawn.animate({ translate: [`${distance}px`, '0px'] }, { ...timing, fill: 'backwards' }),
    );
};

/**
 * Plays out the latest move, from cause to effect, and gives a way to cut it short. It is for show: the table is already
 * right, and nothing waits.
 */
export const playMotion = (root: ShadowRoot, table: TableProps): (() => void) | undefined => {
  const layer = root.querySelector<HTMLElement>('.flights');
  if (!layer?.animate || matchMedia('(prefers-reduced-motion: reduce)').matches) return undefined;
  // Everything is measured before anything is started, so that the table is laid out once.
  const locate = locatorFor(root, layer);
  const fly = planFlights(table, layer, locate);
  const walk = planWalks(root, locate, table.beat);
  const animations = [...holdForCues(root, table.beat), ...walk()];
  fly();
  return () => {
    layer.replaceChildren();
    for (const animation of animations) animation.cancel();
  };
};
