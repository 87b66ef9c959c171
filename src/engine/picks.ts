// The moves that choose a number: a draft's picks, and a game's own choices.
import { refuse } from './errors.js';
import { openingEvents, seatRef, type Sink } from './events.js';
import { RULE_TRAITS } from './house-rules.js';
import { ascending } from './lists.js';
import { seatAfter } from './seats.js';
import { checkState } from './state/check-state.js';
import { wrongPhase } from './state/phase.js';
import { passDice } from './step.js';
import type { GameState, Setup } from './types.js';
import { VARIANTS } from './variants/index.js';

export const isPickDue = ({ phase }: GameState): boolean => phase === 'draft' || phase === 'choosing';

/** Whether anybody ever chooses a number in this game. */
export const hasPicks = ({ variant, deal, hands, rules }: Setup): boolean =>
  VARIANTS[variant].dealer ? deal === 'draft' && !hands : rules.some((rule) => RULE_TRAITS[rule].givesChoice);

/** The numbers that can be picked now, ascending. */
export const openPicks = (game: GameState): readonly number[] => {
  if (!isPickDue(game)) throw wrongPhase(game);
  const { numbers, choice } = VARIANTS[game.variant];
  return game.phase === 'choosing' && choice
    ? choice.options(game)
    : numbers.filter((number) => game.owners[number] < 0);
};

/** `bestPick` for a state that can be trusted. */
export const computersPick = (game: GameState): number => {
  const { ways } = VARIANTS[game.variant];
  return openPicks(game).reduce((best, number) => (ways(number) > ways(best) ? number : best));
};

/** What a computer picks: the number with the most ways, the lower of two equals. */
export const bestPick = (state: GameState): number => computersPick(checkState(state));

const draft = (game: GameState, number: number, sink: Sink): void => {
  const seat = game.seats[game.turn];
  seat.numbers = ascending([...seat.numbers, number]);
  game.owners[number] = game.turn;
  sink?.({ type: 'pick', ...seatRef(game, game.turn), number });

  game.turn = seatAfter(game, game.turn);
  const picked = game.owners.filter((owner) => owner >= 0).length;
  if (picked !== VARIANTS[game.variant].dealer?.dealtCount(game.seats.length)) return;
  game.phase = 'playing';
  game.turn = game.first;
  if (sink) for (const event of openingEvents(game)) sink(event);
};

export const pickNumber = (game: GameState, number: number, sink?: Sink): void => {
  const open = openPicks(game);
  if (!open.includes(number)) refuse('pick', `one of ${open.join(', ')}`, number);
  if (game.phase === 'draft') return draft(game, number, sink);
  VARIANTS[game.variant].choice?.make(game, number, sink);
  game.phase = 'playing';
  passDice(game, seatAfter(game, game.roller), sink);
};

/** Makes every pick that is due, as a computer would. */
export const makeDuePicks = (game: GameState): void => {
  while (isPickDue(game)) pickNumber(game, computersPick(game));
};
