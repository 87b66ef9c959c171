import { checkKeys, checkWhole } from '../checks.js';
import { clone } from '../lists.js';
import { quickWords, randomFrom, type Random, type Words } from '../random.js';
import { emptyTable, startFirstRound } from '../rounds.js';
import { shareOfEachWinner, winShare } from '../seats.js';
import { checkOptions } from '../setup.js';
import type { GameOptions, GameState, Setup } from '../types.js';
import { VARIANTS } from '../variants/index.js';
import type { Variant } from '../variants/variant.js';
import { HandTally, type HandResults } from './hand-results.js';
import { countLength, sampledLengths } from './lengths.js';
import { playOn } from './play-on.js';

export const MAX_GAMES = 10_000_000;

export interface SimulateOptions {
  /** 10,000 unless given; at most `MAX_GAMES`. */
  games?: number;
  /** Random unless given. */
  seed?: string | number;
}

export interface Simulation {
  games: number;
  /** Each seat's share of the wins. */
  win: number[];
  /** `sd` is the standard deviation. */
  rolls: { mean: number; min: number; max: number; sd: number };
  /** By number of rolls, how many games took just so many. */
  lengths: number[];
  /** By a hand's ways. Empty for a game without a deal. */
  byWays: Record<number, HandResults>;
  /** Hands with fewer numbers than another at their table; null if there were none. */
  shortHand: HandResults | null;
}

/** Plays whole games on one table, with a fresh deal each, in which everyone picks and claims as computers do. */
export class Simulator {
  readonly #game: GameState;
  readonly #variant: Variant;
  readonly #words: Words;
  readonly #random: Random;
  readonly #wins: number[];
  readonly #lengths: number[] = [];
  readonly #hands = new HandTally();
  #games = 0;

  constructor(setup: Setup, words: Words) {
    this.#game = emptyTable(setup);
    this.#variant = VARIANTS[setup.variant];
    this.#words = words;
    this.#random = randomFrom(words);
    this.#wins = setup.players.map(() => 0);
  }

  get games(): number {
    return this.#games;
  }

  /** There must have been a game. */
  get result(): Simulation {
    const games = this.#games;
    const { mean, min, max, error } = sampledLengths(this.#lengths);
    const { byWays, shortHand } = this.#handTally();
    return {
      games,
      win: this.#wins.map((count) => count / games),
      rolls: { mean, min, max, sd: error * Math.sqrt(games) },
      lengths: [...this.#lengths],
      byWays: clone(byWays),
      shortHand,
    };
  }

  /** Gives the game's length. */
  playGame(): number {
    const game = this.#game;
    const variant = this.#variant;
    startFirstRound(game, this.#random);
    playOn(game, variant, this.#words);
    this.#games++;
    const { winners } = game;
    for (let place = 0; place < winners.length; place++) this.#wins[winners[place]] += shareOfEachWinner(game);
    if (variant.dealer && !game.setup.hands) this.#countHands();
    countLength(this.#lengths, game.rolls);
    return game.rolls;
  }

  #countHands(): void {
    this.#hands.add(this.#game, 1, (seat) => winShare(this.#game, seat));
  }

  /** Given hands never change, so they are counted once and not after every game. */
  #handTally(): HandTally {
    const game = this.#game;
    if (!this.#variant.dealer || !game.setup.hands) return this.#hands;
    const tally = new HandTally();
    tally.add(game, this.#games, (seat) => this.#wins[seat]);
    return tally;
  }
}

export const simulate = (options: GameOptions = {}, settings?: SimulateOptions): Simulation => {
  const setup = checkOptions(options);
  checkKeys('settings', settings ?? {}, ['games', 'seed']);
  const games = checkWhole('games', settings?.games ?? 10_000, 1, MAX_GAMES);
  const simulator = new Simulator(setup, quickWords(settings?.seed));
  while (simulator.games < games) simulator.playGame();
  return simulator.result;
};
