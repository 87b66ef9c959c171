import type { GameState } from './types.js';

export interface SeatRef {
  /** Counts from 0. */
  seat: number;
  name: string;
}

export interface RollDetail extends SeatRef {
  dice: number[];
  total: number;
  /** 1 for a game's first roll. */
  count: number;
}

export interface PayDetail extends SeatRef {
  amount: number;
  to: 'pot' | 'roller' | 'own-pot' | 'hand';
  roller: number;
  reason: 'number' | 'seven' | 'settle' | 'ante';
  /** The seat's `left` just after the payment. */
  left: number;
  /** The common pot just after the payment. */
  pot: number;
}

/** `seat` and `name` are the first winner's. */
export interface WinDetail extends SeatRef {
  winners: (SeatRef & { prize: number })[];
  loser: SeatRef | null;
  /** What the winners took. */
  pot: number;
  rolls: number;
  round: number;
  /** Every seat, best first. */
  standings: (SeatRef & { chips: number; left: number })[];
}

export interface DealDetail {
  round: number;
  hands: number[][];
  first: number;
}

export interface CoverDetail extends SeatRef {
  number: number;
  /** True if the card is not the roller's. */
  helped: boolean;
  left: number;
}

export interface UncoverDetail extends SeatRef {
  number: number;
  left: number;
}

export interface TakeDetail extends SeatRef {
  amount: number;
  left: number;
}

export interface PickDetail extends SeatRef {
  number: number;
}

export interface MissDetail extends SeatRef {
  amount: number;
}

export interface MatchEndDetail {
  winners: SeatRef[];
  scores: number[];
}

export interface GameEventDetails {
  roll: RollDetail;
  pay: PayDetail;
  win: WinDetail;
  deal: DealDetail;
  turn: SeatRef;
  cover: CoverDetail;
  uncover: UncoverDetail;
  take: TakeDetail;
  pick: PickDetail;
  miss: MissDetail;
  matchend: MatchEndDetail;
}

export type GameEvent = {
  [Type in keyof GameEventDetails]: { type: Type } & GameEventDetails[Type];
}[keyof GameEventDetails];

/** Hears what a step does. The simulator passes none, so it builds no events. */
export type Sink = ((event: GameEvent) => void) | undefined;

export const seatRef = (game: GameState, seat: number): SeatRef => ({ seat, name: game.seats[seat].name });

/** The `deal` and `turn` of a game that is ready for its first roll. A draft has none yet. */
export const openingEvents = (game: GameState): GameEvent[] => {
  if (game.phase !== 'playing') return [];
  const { round, first, seats } = game;
  return [
    { type: 'deal', round, hands: seats.map((seat) => [...seat.numbers]), first },
    { type: 'turn', ...seatRef(game, first) },
  ];
};
