import type { TableProps } from '../table/props.js';
import { launchFlights } from './flights.js';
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

/**
 * Plays out the latest move, from cause to effect, and gives a way to cut it short. It is for show: the table is already
 * right, and nothing waits.
 */
export const playMotion = (root: ShadowRoot, table: TableProps): (() => void) | undefined => {
  const layer = root.querySelector<HTMLElement>('.flights');
  if (!layer?.animate || matchMedia('(prefers-reduced-motion: reduce)').matches) return undefined;
  // The flights measure the table, so they come last: a hold added afterwards would have it laid out again.
  const holds = holdForCues(root, table.beat);
  launchFlights(root, layer, table);
  return () => {
    layer.replaceChildren();
    for (const hold of holds) hold.cancel();
  };
};
