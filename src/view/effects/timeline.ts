/** When each thing happens after the dice land, in beats. */
export const CUES = {
  chipLeaves: 0.25,
  pawnLeaves: 0.35,
  chipArrives: 0.7,
  prizeLeaves: 1.05,
  prizeArrives: 1.6,
  resultShows: 2.1,
};

export type Cue = keyof typeof CUES;

/** How an element looks `at` a time, in beats. */
type Pose = Keyframe & { at: number };

/**
 * Takes an element through some poses. It holds the first from the start, and the last to the end of a whole beat.
 * A browser restyles the table whenever an animation starts or ends, so an ordinary throw's all do so together, those
 * in the style sheets too. Rare ones, such as confetti, keep their own time.
 */
export const playPoses = (element: Element, poses: readonly Pose[], beat: number): Animation => {
  const beats = Math.ceil(poses[poses.length - 1].at);
  const frames = poses.map(({ at, ...look }) => ({ ...look, offset: at / beats }));
  const [first, last] = [frames[0], frames[frames.length - 1]];
  return element.animate([{ ...first, offset: 0 }, ...frames, { ...last, offset: 1 }], beats * beat);
};
