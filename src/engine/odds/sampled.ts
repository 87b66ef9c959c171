import { clone } from '../lists.js';
import { seededWords } from '../random.js';
import { winShare } from '../seats.js';
import type { GameState } from '../types.js';
import type { Variant } from '../variants/variant.js';
import { playOn } from './play-on.js';
import type { OddsWork } from './types.js';

/** Enough for a standard error under half a point, whatever the chances are. */
const GAMES = 10_500;
/** No game is begun after this many rolls. The one under way is finished, as cutting it would bias the result. */
const ROLL_CAP = 5_000_000;
const ROLLS_PER_SLICE = 2000;

/** Plays the position out many times, with dice of its own that are the same on every call. */
export function* sampledOdds(start: GameState, variant: Variant): OddsWork {
  const words = seededWords('odds');
  const shares = start.seats.map(() => 0);
  const squares = [...shares];
  let games = 0;
  let rolls = 0;

  for (; games < GAMES && rolls < ROLL_CAP; games++) {
    // A whole copy, so that no field can carry over from one game to the next.
    const game = clone(start);
    while (game.phase !== 'over') {
      playOn(game, variant, words, ROLLS_PER_SLICE);
      yield;
    }
    rolls += game.rolls - start.rolls;
    for (const seat of game.winners) {
      const share = winShare(game, seat);
      shares[seat] += share;
      squares[seat] += share ** 2;
    }
  }

  const win = shares.map((share) => share / games);
  // One game's worth of doubt is added, so that a sample that all went one way does not claim to be certain.
  const variances = win.map((chance, seat) => (squares[seat] + 1) / games - chance ** 2);
  return { win, rolls: rolls / games, exact: false, error: Math.sqrt(Math.max(...variances) / games) };
}
