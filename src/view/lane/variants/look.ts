import type { TemplateResult } from 'lit';
import type { HouseRule } from '../../../engine/house-rules.js';
import type { GameState } from '../../../engine/types.js';
import type { Language } from '../../../text/language.js';
import type { Goal, Term } from '../../../text/messages/messages.js';
import type { Board } from '../../table/board.js';
import type { Telling } from '../../../text/names.js';

/** One game's part of the view. */
export interface Look {
  /** What stands beside a seat's name. */
  hand(board: Board, seat: number): unknown;
  /** The seat's race, beneath its name. */
  lane(board: Board, seat: number): unknown;
  /** Labels above the lanes, where a seat keeps pieces in two places. */
  legend?(board: Board): TemplateResult[];
  /** A number as this game writes it. */
  label(language: Language, number: number): string;
  /** The result's column of how far each seat got. */
  standing(telling: Telling): { heading: string; of(seat: number): string };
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

export const leftIn =
  (unit: 'chips' | 'counters' | 'cards'): Look['standing'] =>
  ({ game, messages }) => ({ heading: messages.left, of: (seat) => messages[unit](game.seats[seat].left) });

/** What most games do. */
export const usualLook = {
  label: ({ formats }: Language, number: number): string => formats.number(number),
  standing: leftIn('chips'),
  middle: () => 'pot',
  goal: () => 'payAll',
  pieces: 'chips',
} satisfies Partial<Look>;
