import type { TemplateResult } from 'lit';
import type { HouseRule } from '../../engine/house-rules.js';
import type { GameState } from '../../engine/types.js';
import type { Goal, Term } from '../../i18n/messages.js';
import type { Board } from '../board.js';
import type { Telling } from '../names.js';

/** One game's part of the view. */
export interface Look {
  /** What a seat holds, shown beneath its name. */
  holdings(board: Board, seat: number): TemplateResult;
  /** What stands beside a seat's name, if anything. */
  aside?(board: Board, seat: number): TemplateResult;
  /** A number as this game writes it. */
  label(telling: Telling, number: number): string;
  /** The message that names the middle of the table, or nothing if it stays empty. */
  middle(game: GameState): 'pot' | 'centre' | undefined;
  /** The aim, as told before the first throw. */
  goal(game: GameState): Goal;
  /** The message that counts its pieces. */
  pieces: 'chips' | 'counters';
  /** The house rules that replace the `usual` sentence of its how-to-play. */
  usualUnless?: readonly HouseRule[];
  /** Its glossary, under the house rules in force. */
  terms(game: GameState): (Term | false)[];
}

/** What most games do. */
export const usualLook = {
  label: ({ formats }: Telling, number: number): string => formats.number(number),
  middle: () => 'pot',
  goal: () => 'payAll',
  pieces: 'chips',
} satisfies Partial<Look>;

export const hasBlanks = (game: GameState): boolean => game.seats.flatMap((seat) => seat.numbers).length < 6;
