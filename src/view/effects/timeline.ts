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
