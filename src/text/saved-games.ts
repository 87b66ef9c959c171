// How a saved game is told from the others.
import type { TableMatch } from '../game/table-match.js';
import { describeEnding } from './moves.js';
import { nameOf, type GameContext } from './names.js';
import { nameGame } from './rules.js';
import { VARIANT_TEXT } from './variants.js';

export const listPlayers = (context: GameContext): string =>
  context.formats.list(context.seats.map((_, seat) => nameOf(context, seat)));

/** What is being played, and how far it has got. */
export const describeProgress = (context: GameContext, match: TableMatch): string => {
  const { messages, formats } = context;
  const { round, rolls, setup } = match.game;
  const inSet = setup.rounds > 1 ? [messages.round(formats.number(round), formats.number(setup.rounds))] : [];
  const progress = match.isFinished ? [messages.savedGames.finished] : [...inSet, messages.savedGames.rolls(rolls)];
  return [nameGame(context), ...progress].join(' · ');
};

/** Who won; or else a set's score, or how each seat stands in a single game. */
export const describeScore = (context: GameContext, match: TableMatch): string => {
  const { game, messages, formats } = context;
  if (match.isFinished) return describeEnding(context, match.history.latest)[0] ?? '';
  const { heading, of } =
    game.setup.rounds > 1
      ? { heading: messages.score, of: (seat: number) => formats.number(game.scores[seat]) }
      : VARIANT_TEXT[game.variant].standing(context, game);
  return messages.labelled(heading, context.seats.map((_, seat) => `${nameOf(context, seat)} ${of(seat)}`).join(' · '));
};
