import { refuse } from './errors.js';
import { openingEvents, seatRef, type Sink } from './events.js';
import { ascending } from './lists.js';
import { seatAfter } from './seats.js';
import { checkState } from './state/check-state.js';
import { checkPhase } from './state/phase.js';
import type { GameState } from './types.js';
import { VARIANTS } from './variants/index.js';

const freeNumbers = (game: GameState): number[] =>
  VARIANTS[game.variant].numbers.filter((number) => game.owners[number] < 0);

/** What a computer drafts: the free number with the most ways, the lower of two equals. */
export const computersPick = (game: GameState): number => {
  checkPhase(game, 'draft');
  const { ways } = VARIANTS[game.variant];
  return freeNumbers(game).reduce((best, number) => (ways(number) > ways(best) ? number : best));
};

export const bestPick = (state: GameState): number => computersPick(checkState(state));

export const pickNumber = (game: GameState, number: number, sink?: Sink): void => {
  checkPhase(game, 'draft');
  const { numbers, dealer } = VARIANTS[game.variant];
  const free = freeNumbers(game);
  if (!free.includes(number)) refuse('pick', `a free number (${free.join(', ')})`, number);

  const seat = game.seats[game.turn];
  seat.numbers = ascending([...seat.numbers, number]);
  game.owners[number] = game.turn;
  sink?.({ type: 'pick', ...seatRef(game, game.turn), number });

  game.turn = seatAfter(game, game.turn);
  if (numbers.length - free.length + 1 === dealer?.dealtCount(game.seats.length)) {
    game.phase = 'playing';
    game.turn = game.first;
    if (sink) for (const event of openingEvents(game)) sink(event);
  }
};

/** Makes every pick that is still open, as a computer would. */
export const finishDraft = (game: GameState): void => {
  while (game.phase === 'draft') pickNumber(game, computersPick(game));
};
