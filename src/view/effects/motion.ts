import type { TableProps } from '../table/props.js';
import { planFlights } from './flights.js';
import { locatorFor, type Locate } from './places.js';
import { CUES, playPoses, type Cue } from './timeline.js';

/** In beats. */
const FADE_IN = 0.04;

/** An element with `data-from` is unseen until that cue, and one with `data-until` is seen only until then. */
const holdForCues = (root: ParentNode, beat: number): Animation[] =>
  [...root.querySelectorAll<HTMLElement>('[data-from], [data-until]')].map((element) => {
    const [from, until] = [element.dataset.from, element.dataset.until].map((cue) => (cue ? CUES[cue as Cue] : 0));
    const poses = [
      { at: from, opacity: 0 },
      { at: until ? from : from + FADE_IN, opacity: 1, easing: 'step-end' },
    ];
    return playPoses(element, until ? [...poses, { at: until, opacity: 0 }] : poses, beat);
  });

/** Measures how far each character has come, and gives a function that walks them there. */
const planWalks = (root: ParentNode, locate: Locate, beat: number): (() => Animation[]) => {
  const walks = [...root.querySelectorAll<HTMLElement>('[data-walks-from]')].map((pawn) => {
    const distance = locate(pawn.dataset.walksFrom ?? pawn).x - locate(pawn).x;
    const poses = [
      { at: CUES.pawnLeaves, translate: `${distance}px`, easing: 'ease' },
      { at: CUES.chipArrives, translate: '0px' },
    ];
    return { pawn, poses };
  });
  return () => walks.map(({ pawn, poses }) => playPoses(pawn, poses, beat));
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
