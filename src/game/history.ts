import { brokeTie } from '../engine/accounts.js';
import { toThrow, type Throw } from '../engine/dice.js';
import { openingEvents, type GameEvent } from '../engine/events.js';
import { clone } from '../engine/lists.js';
import { applyMove, startOf } from '../engine/match/replay.js';
import type { MadeMove, Position, Round } from '../engine/match/types.js';
import { countThrow } from '../engine/odds/throws.js';
import type { GameState } from '../engine/types.js';
import type { LogEntry } from './log-entry.js';

const MAX_ENTRIES = 300;
/** Entries go in batches, so that an open log is not redrawn whole on every throw. */
const ENTRIES_DROPPED_AT_ONCE = 100;
const MAX_MILESTONES = 48;

const deepFreeze = <Json>(json: Json): Json => {
  if (json && typeof json === 'object') for (const [, inner] of Object.entries(Object.freeze(json))) deepFreeze(inner);
  return json;
};

/** All that is derived from one round's deal and moves: the state, the log and the chart's positions. */
export class History {
  /** Frozen, as pages can read it. */
  game: GameState;
  /** The position before the latest move. */
  before: GameState;
  /** The draft and the deal. */
  readonly opening: LogEntry[];
  readonly moves: LogEntry[] = [];
  /** The earliest moves are no longer kept. */
  dropped: boolean;
  latest: LogEntry;
  /** False while the latest move is one that was only replayed. */
  isLive: boolean;
  lastThrow: Throw | undefined;
  readonly seen: number[];
  /** Evenly spaced positions from the start on, for the chart of the odds. */
  milestones: GameState[];
  /** Changed in place by each move. */
  readonly position: Position;
  #rollsPerMilestone = 1;

  constructor(round: Round) {
    const { start } = round;
    this.position = startOf(round);
    this.dropped = start.rolls > 0;
    const events = this.dropped ? [] : openingEvents(start);
    this.latest = { events, unclaimed: [], idle: false, opensDraft: start.phase === 'draft' };
    this.opening = this.dropped ? [] : [this.latest];
    this.seen = start.owners.map(() => 0);
    this.milestones = [start];
    // Only the last move needs the position before it.
    for (const move of round.moves.slice(0, -1)) this.#follow(move);
    this.game = deepFreeze(clone(this.position.game));
    this.before = this.game;
    for (const move of round.moves.slice(-1)) this.add(move);
    this.isLive = false;
  }

  /** Throws, changing nothing, if the move is refused. */
  add(move: MadeMove): readonly GameEvent[] {
    this.#follow(move);
    this.before = this.game;
    this.game = deepFreeze(clone(this.position.game));
    this.isLive = true;
    if (this.game.phase === 'over' && this.game.house['no-ties']) this.latest.brokeTie = brokeTie(this.before, move);
    return this.latest.events;
  }

  #follow(move: MadeMove): void {
    const { game } = this.position;
    const isDraft = game.phase === 'draft';
    const events: GameEvent[] = [];
    applyMove(this.position, move, (event) => events.push(event));

    const unclaimed = game.seats.map((seat) => seat.unclaimed);
    const idle = move.type === 'roll' && events[1]?.type === 'turn' && !unclaimed.some(Boolean);
    this.latest = { events, unclaimed, idle, leavesChoice: game.phase === 'choosing' };
    if (isDraft) {
      this.opening.push(this.latest);
      this.milestones = [clone(game)];
    } else this.#log(this.latest);
    if (move.type === 'roll') this.#noteThrow(toThrow(move.dice));
  }

  #log(entry: LogEntry): void {
    this.moves.push(entry);
    if (this.moves.length <= MAX_ENTRIES) return;
    this.moves.splice(0, ENTRIES_DROPPED_AT_ONCE);
    this.dropped = true;
  }

  #noteThrow(roll: Throw): void {
    const { game } = this.position;
    this.lastThrow = roll;
    countThrow(this.seen, game.variant, roll);

    if ((game.rolls - this.milestones[0].rolls) % this.#rollsPerMilestone) return;
    this.milestones.push(clone(game));
    if (this.milestones.length <= MAX_MILESTONES) return;
    this.milestones = this.milestones.filter((_, index) => index % 2 === 0);
    this.#rollsPerMilestone *= 2;
  }
}
