// What the demo's builder takes from the source. It is no part of the package's public face.
export { readTag } from '../../config/tags.js';
export { stepOfSlot } from '../../config/hints.js';
export { optionsInPlay } from '../../engine/setup-edits.js';
export { plainHtml } from '../plain/plain-html.js';
export { writeHands } from './hands.js';
export * from './recording.js';
