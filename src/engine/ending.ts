import { seatRef, type Sink } from './events.js';
import { leaders } from './lists.js';
import type { GameState } from './types.js';
import type { Variant } from './variants/variant.js';

/** Odd chips go one each to those who finished first. */
const prizeFor = (place: number, pot: number, winners: number): number => Math.ceil((pot - place) / winners) || 0;

const scoreChips = ({ seats, scores, setup }: GameState): void =>
  seats.forEach(({ chips }, seat) => (scores[seat] += chips - setup.chips[seat]));

const reportEnd = (game: GameState, pot: number, sink: NonNullable<Sink>): void => {
  const { seats, winners, loser, rolls, round, scores, setup } = game;
  const others = [...seats.keys()].filter((seat) => !winners.includes(seat));
  others.sort((a, b) => seats[a].left - seats[b].left);
  sink({
    type: 'win',
    ...seatRef(game, winners[0]),
    winners: winners.map((seat, place) => ({ ...seatRef(game, seat), prize: prizeFor(place, pot, winners.length) })),
    loser: loser === null ? null : seatRef(game, loser),
    pot,
    rolls,
    round,
    standings: [...winners, ...others].map((seat) => ({
      ...seatRef(game, seat),
      chips: seats[seat].chips,
      left: seats[seat].left,
    })),
  });
  if (round > 1 && round === setup.rounds) {
    sink({ type: 'matchend', winners: leaders(scores).map((seat) => seatRef(game, seat)), scores: [...scores] });
  }
};

/** Names the winners, hands over the pot and scores the round. */
export const endGame = (game: GameState, variant: Variant, sink: Sink): void => {
  game.phase = 'over';
  game.winners = game.finished;
  variant.conclude?.(game, sink);

  const { seats, winners, scores, setup } = game;
  const pot = variant.hasPrize ? game.pot : 0;
  game.pot -= pot;
  for (let place = 0; place < winners.length; place++) {
    seats[winners[place]].chips += prizeFor(place, pot, winners.length);
    if (setup.scoring === 'wins') scores[winners[place]]++;
  }
  if (setup.scoring === 'chips') scoreChips(game);
  if (sink) reportEnd(game, pot, sink);
};
