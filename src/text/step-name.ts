import type { Language } from './language.js';

/** Which position of a worked example a caption is about, for a reader who cannot step to it. */
export const nameStep = ({ messages, formats }: Language, step: number, steps: number): string =>
  step ? messages.figure.where(formats.number(step), formats.number(steps)) : messages.plain.start;
