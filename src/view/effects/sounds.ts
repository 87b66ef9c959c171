import type { GameEvent } from '../../engine/events.js';
import { times } from '../../engine/lists.js';
import { playNotes, type Note } from './synth.js';
import { CUES } from './timeline.js';

/** C, E, G and a long high C. */
const FANFARE = [523, 659, 784, 1047];
const SIGH = [392, 311];
/** At full speed, moves come faster than sounds can be told apart. */
const LEAST_GAP_MS = 70;

const knock = (pitch: number, start: number, volume = 0.25): Note => ({
  kind: 'knock',
  pitch,
  start,
  length: 0.05,
  volume,
});
const chime = (pitch: number, start: number, length: number): Note => ({
  kind: 'chime',
  pitch,
  start,
  length,
  volume: 0.16,
});

const clinks = (count: number, start: number): Note[] =>
  times(Math.min(count, 6), (index) => chime(2100 + 170 * (index % 3), start + index * 0.06, 0.11));

const tune = (pitches: readonly number[], start: number): Note[] =>
  pitches.map((pitch, index) => chime(pitch, start + index * 0.14, index === pitches.length - 1 ? 0.8 : 0.2));

/** `beat` is in seconds. */
const notesFor = (event: GameEvent, beat: number): Note[] => {
  const arrival = CUES.chipArrives * beat;
  switch (event.type) {
    case 'roll':
      return event.dice.map((_, die) => knock(620 + 90 * die, die * 0.04, 0.4));
    case 'pay':
    case 'take':
      return clinks(event.amount, arrival);
    case 'cover':
    case 'pick':
      return [knock(1400, arrival)];
    case 'miss':
    case 'uncover':
      return tune(SIGH, 0);
    case 'win':
      return [
        ...clinks(event.pot, CUES.prizeLeaves * beat),
        ...tune(event.loser ? SIGH : FANFARE, CUES.prizeArrives * beat),
      ];
    default:
      return [];
  }
};

let lastMoveAt = -Infinity;

export const soundMove = (events: readonly GameEvent[], beatMs: number): void => {
  const isCrowded = performance.now() - lastMoveAt < LEAST_GAP_MS;
  if (isCrowded && !events.some(({ type }) => type === 'win')) return;
  lastMoveAt = performance.now();
  playNotes(events.flatMap((event) => notesFor(event, beatMs / 1000)));
};

export const soundRattle = (beatMs: number): void =>
  playNotes(times(6, (index) => knock(900 + ((index * 370) % 500), (index * 0.065 * beatMs) / 1000, 0.15)));

/** Lets the reader hear that sound is on. Their press also unlocks the audio. */
export const soundHello = (): void => playNotes(clinks(2, 0));
