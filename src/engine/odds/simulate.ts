import { checkKeys, checkWhole } from '../checks.js';
import { quickWords, randomFrom } from '../random.js';
import { emptyTable, startFirstRound } from '../rounds.js';
import { winShare } from '../seats.js';
import { checkOptions } from '../setup.js';
import type { GameOptions } from '../types.js';
import { VARIANTS, waysOfHand } from '../variants/index.js';
import { playOn } from './play-on.js';

export const MAX_GAMES = 10_000_000;

export interface SimulateOptions {
  /** 10,000 unless given; at most `MAX_GAMES`. */
  games?: number;
  /** Random unless given. */
  seed?: string | number;
}

/** How one kind of hand fared. */
export interface HandResults {
  /** How many such hands were dealt. */
  hands: number;
  /** The share of them that won. */
  win: number;
}

export interface Simulation {
  games: number;
  /** Each seat's share of the wins. */
  win: number[];
  /** `sd` is the standard deviation. */
  rolls: { mean: number; min: number; max: number; sd: number };
  /** By a hand's ways. Empty for a game without a deal. */
  byWays: Record<number, HandResults>;
  /** Hands with fewer numbers than another at their table; null if there were none. */
  shortHand: HandResults | null;
}

/** Adds `hands` more hands, which won `wins` games between them, to a running share. */
const withHands = (results: HandResults | null | undefined, hands: number, wins: number): HandResults => {
  const before = results?.hands ?? 0;
  return { hands: before + hands, win: ((results?.win ?? 0) * before + wins) / (before + hands) };
};

/** Plays whole games, with a fresh deal each, in which everyone picks and claims as computers do. */
export const simulate = (options: GameOptions = {}, settings?: SimulateOptions): Simulation => {
  const game = emptyTable(checkOptions(options));
  checkKeys('settings', settings ?? {}, ['games', 'seed']);
  const games = checkWhole('games', settings?.games ?? 10_000, 1, MAX_GAMES);
  const variant = VARIANTS[game.variant];
  const words = quickWords(settings?.seed);
  const random = randomFrom(words);

  const wins = game.seats.map(() => 0);
  const byWays: Simulation['byWays'] = {};
  let shortHand: HandResults | null = null;
  /** Credits the hands on the table with `count` games, and each with its seat's `winsOf`. */
  const countHands = (count: number, winsOf: (seat: number) => number): void =>
    game.seats.forEach(({ numbers }, seat, seats) => {
      const ways = waysOfHand(game.variant, numbers);
      byWays[ways] = withHands(byWays[ways], count, winsOf(seat));
      if (seats.some((other) => other.numbers.length > numbers.length))
        shortHand = withHands(shortHand, count, winsOf(seat));
    });
  let total = 0;
  let squares = 0;
  let min = Infinity;
  let max = 0;

  for (let played = 0; played < games; played++) {
    startFirstRound(game, random);
    playOn(game, variant, words);
    const { rolls } = game;
    for (const seat of game.winners) wins[seat] += winShare(game, seat);
    if (variant.dealer && !game.setup.hands) countHands(1, (seat) => winShare(game, seat));

    total += rolls;
    squares += rolls * rolls;
    min = Math.min(min, rolls);
    max = Math.max(max, rolls);
  }

  // Given hands never change, so they are counted once.
  if (variant.dealer && game.setup.hands) countHands(games, (seat) => wins[seat]);
  const mean = total / games;
  const sd = Math.sqrt(Math.max(0, squares / games - mean * mean));
  return {
    games,
    win: wins.map((count) => count / games),
    rolls: { mean, min, max, sd },
    byWays,
    shortHand,
  };
};
