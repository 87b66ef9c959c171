import type { Board } from '../board.js';
import { launchFlights } from './flights.js';
import { CUES, type Cue } from './timeline.js';

const CUE_ID = 'cue';

/** An element with `data-from` is unseen until that cue, and one with `data-until` is seen only until then. */
const holdForCues = (root: ParentNode, beat: number): void => {
  for (const element of root.querySelectorAll<HTMLElement>('[data-from], [data-until]')) {
    const [from, until] = [element.dataset.from, element.dataset.until].map((cue) =>
      cue ? CUES[cue as Cue] * beat : 0,
    );
    if (until) element.animate({ opacity: [1, 1] }, { id: CUE_ID, delay: from, duration: until - from });
    else element.animate({ opacity: [0, 1] }, { id: CUE_ID, delay: from, duration: beat * 0.04, fill: 'backwards' });
  }
};

/** Ends what the move before set going. */
export const stopMotion = (root: ShadowRoot): void => {
  root.querySelector('.flights')?.replaceChildren();
  for (const animation of root.getAnimations()) if (animation.id === CUE_ID) animation.cancel();
};

/** Plays out the latest move, from cause to effect. It is for show: the table is already right, and nothing waits. */
export const playMotion = (root: ShadowRoot, board: Board, beat: number): void => {
  const layer = root.querySelector<HTMLElement>('.flights');
  if (!layer || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  launchFlights(root, layer, board, beat);
  holdForCues(root, beat);
};
