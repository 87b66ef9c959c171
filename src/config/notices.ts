import { slotNotices, stepOfSlot } from './hints.js';
import { misspeltAttributes } from './parsing/misspelt.js';
import type { Notice, Texts } from './texts.js';

export interface Findings {
  /** What came up in reading the attributes that the element knows. */
  problems: readonly Notice[];
  /** A figure's number of moves. */
  steps?: number;
}

/** All that a tag's author is told. After a refusal, the steps are not the author's, so captions are not judged. */
export const noticesOf = (
  given: Texts,
  knownNames: readonly string[],
  slots: readonly string[],
  { problems, steps }: Findings,
): Notice[] => [
  ...misspeltAttributes(given, knownNames),
  ...problems,
  ...slotNotices(
    problems.every(({ isHint }) => isHint) ? slots : slots.filter((slot) => stepOfSlot(slot) === undefined),
    steps,
  ),
];

/** Whether an attribute was ignored, so that the tag does not show what its author meant. */
export const isRefusal = ({ attribute, isHint }: Notice): boolean => !isHint && attribute !== 'slot';
