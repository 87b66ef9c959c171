export const CHARACTERS = ['fox', 'bear', 'rabbit', 'frog', 'cat', 'owl', 'pig', 'mouse'] as const;

export type Character = (typeof CHARACTERS)[number];

/** How the seats are presented, which is no part of the game. */
export interface Cast {
  /** By seat. */
  characters: readonly Character[];
  /** The names that somebody wrote. Any other is a default, and follows the language. */
  typed: readonly string[];
}
