import type { Exclusion } from '../choices.js';
import { codeOf, readCode } from '../engine/code/code.js';
import { GameError } from '../engine/errors.js';
import type { GameEvent } from '../engine/events.js';
import { isSameJson } from '../engine/lists.js';
import {
  countMoves,
  dealMatch,
  keepLatestMoves,
  withMove,
  withNextRound,
  withoutLatestMove,
} from '../engine/match/match.js';
import { drawThrow, latestRound, replay } from '../engine/match/replay.js';
import type { MadeMove, Match } from '../engine/match/types.js';
import { hasNextRound } from '../engine/rounds.js';
import type { GameState } from '../engine/types.js';
import { uniqueId } from '../storage/device.js';
import type { SavedGame } from '../storage/saved-tables.js';
import type { GameConfig } from './config/game-config.js';
import { History } from './history.js';

type Throws = GameConfig['dice'];

/** Beyond this many moves, the earliest quarter can no longer be undone. */
const MAX_MOVES = 4000;

/** A match being played at this table, and what the record must know of it. It knows nothing of time or of the page. */
export class Sitting {
  #match: Match;
  #history: History;
  /** The author's first throws of each round. */
  readonly #staged: Throws;
  readonly id: string;
  /** What has happened to keep this round out of the record. */
  #mark: Exclusion | undefined;

  private constructor(match: Match, staged: Throws, mark?: Exclusion, id = uniqueId()) {
    this.#match = match;
    this.#history = new History(latestRound(match));
    this.#staged = match.seed?.staged ?? staged;
    this.#mark = mark;
    this.id = id;
  }

  /** The first match of a config. */
  static open({ setup, dice, seed, code }: GameConfig): Sitting {
    if (code) return Sitting.load(code);
    return new Sitting(dealMatch(setup, seed && { key: seed, number: 1, staged: dice }), dice);
  }

  static load(code: string, table?: GameConfig): Sitting {
    return Sitting.resume({ code, exclusion: 'loaded' }, table);
  }

  /** A code tells no staged throws, so a match of the table's own set-up takes the table's. */
  static resume({ code, exclusion, id }: Pick<SavedGame, 'code'> & Partial<SavedGame>, table?: GameConfig): Sitting {
    const { rounds, seed, state } = readCode(code);
    const staged = table && isSameJson(state.setup, table.setup) ? table.dice : [];
    return new Sitting({ rounds, seed }, staged, exclusion, id);
  }

  /** The match that follows this one, with the same set-up. */
  again(): Sitting {
    const { seed } = this.#match;
    return new Sitting(dealMatch(this.game.setup, seed && { ...seed, number: seed.number + 1 }), this.#staged);
  }

  get history(): History {
    return this.#history;
  }

  get game(): GameState {
    return this.#history.game;
  }

  get code(): string {
    return codeOf(this.#match);
  }

  get seed(): Match['seed'] {
    return this.#match.seed;
  }

  get canUndo(): boolean {
    return countMoves(this.#match) > 0;
  }

  get isFinished(): boolean {
    return this.game.phase === 'over' && !hasNextRound(this.game);
  }

  /** Whether a new game would throw something away. */
  get isUnderWay(): boolean {
    return this.canUndo && !this.isFinished;
  }

  /** Why this game does not belong in the reader's record, if it does not. */
  get exclusion(): Exclusion | undefined {
    const { humans, hands, pot, chips } = this.game.setup;
    const isStaged = this.#match.seed || this.#staged.length || hands || pot || new Set(chips).size > 1;
    if (humans !== 1) return 'people';
    return this.#mark ?? (isStaged ? 'staged' : undefined);
  }

  play(move: MadeMove): readonly GameEvent[] {
    const events = this.#history.add(move);
    this.#match = withMove(this.#match, move);
    if (countMoves(this.#match) > MAX_MOVES) this.#match = keepLatestMoves(this.#match, 0.75 * MAX_MOVES);
    return events;
  }

  /** Throws the given dice, or the author's for this roll, or the match's own. */
  roll(given: readonly number[] | undefined, claimsAtOnce: boolean): readonly GameEvent[] {
    const { rolls, house } = this.game;
    const dice = given ?? this.#staged.at(rolls);
    if (given) this.#mark ??= 'staged';
    return this.play({
      type: 'roll',
      dice: dice ?? drawThrow(this.#history.position),
      // Each flag is set only where it matters, which keeps codes short.
      given: !!dice && !!this.#match.seed,
      claimAll: claimsAtOnce && house.claim,
    });
  }

  nextRound(): readonly GameEvent[] {
    this.#rebuild(withNextRound(this.#match, this.#history.position));
    if (this.#mark !== 'loaded') this.#mark = undefined;
    return this.#history.latest.events;
  }

  /** Gives the winners whose win it took back, if any. */
  undo(): readonly number[] {
    if (!this.canUndo) throw new GameError('wrong-phase', 'There is no move to take back.');
    const shorter = withoutLatestMove(this.#match);
    const { winners } = replay(this.#match.rounds[shorter.rounds.length - 1]).game;
    this.#rebuild(shorter);
    if (this.#mark !== 'loaded') this.#mark = 'undone';
    return winners;
  }

  #rebuild(match: Match): void {
    this.#match = match;
    this.#history = new History(latestRound(match));
  }
}
