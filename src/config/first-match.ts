import { readCode } from '../engine/code/code.js';
import { dealMatch } from '../engine/match/match.js';
import { withThrows } from '../engine/match/script.js';
import type { Match } from '../engine/match/types.js';
import type { GameConfig } from './game-config.js';

export const firstMatchOf = ({ setup, dice, seed, code }: GameConfig): Match =>
  code ? readCode(code) : dealMatch(setup, seed && { key: seed, number: 1, staged: dice });

/** The whole match that a figure steps through. */
export const wholeMatchOf = (config: GameConfig): Match =>
  config.code ? firstMatchOf(config) : withThrows(firstMatchOf(config), config.dice);
