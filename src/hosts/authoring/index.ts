// What the demo's builder takes from the source. It is no part of the package's public face.
export { stepOfSlot } from '../../config/hints.js';
export { canCompare } from '../../config/odds-config.js';
export { readTag } from '../../config/tags.js';
export { optionsInPlay } from '../../engine/setup-edits.js';
export { captionLabel, plainHtml } from '../plain/plain-html.js';
export { compare, readComparison } from './comparison.js';
export * from './draft.js';
export { writeHands } from './hands.js';
export * from './recording.js';
export { writeFirst } from './setup-texts.js';
