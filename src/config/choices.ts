// The values of the attributes that the element, the view, the messages and storage all name.
export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;
export const PANELS = ['rules', 'log', 'odds', 'record', 'settings'] as const;
export const THEMES = ['auto', 'light', 'dark'] as const;
export const LOOK_NAMES = ['felt', 'wood', 'paper', 'playroom'] as const;
export const MODES = ['play', 'figure', 'real-dice'] as const;
export const SHOWS = ['ways', 'hands', 'wins', 'length', 'trials'] as const;
export const SOUNDS = ['off', 'on', 'none'] as const;
export const SAVES = ['all', 'record', 'none'] as const;

/** Why a game does not count in the record. */
export const EXCLUSIONS = ['people', 'staged', 'loaded', 'undone', 'survival', 'realDice'] as const;

export type Speed = (typeof SPEEDS)[number];
export type Panel = (typeof PANELS)[number];
export type Theme = (typeof THEMES)[number];
export type LookName = (typeof LOOK_NAMES)[number];
export type Mode = (typeof MODES)[number];
export type Show = (typeof SHOWS)[number];
export type Sound = (typeof SOUNDS)[number];
export type Save = (typeof SAVES)[number];
export type Exclusion = (typeof EXCLUSIONS)[number];
