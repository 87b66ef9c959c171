/** When each thing happens after the dice land, in beats. The pawn's transition in track.css keeps the same time. */
export const CUES = {
  chipLeaves: 0.25,
  chipArrives: 0.7,
  prizeLeaves: 1.05,
  prizeArrives: 1.6,
  resultShows: 2.1,
};

export type Cue = keyof typeof CUES;
