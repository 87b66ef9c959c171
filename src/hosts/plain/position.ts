import { titleOf } from '../../text/messages/labels.js';
import { labelOf, type GameContext } from '../../text/names.js';
import { VARIANT_TEXT } from '../../text/variants.js';
import { paragraph, table, type Block } from './blocks.js';

/** What each seat holds, and what lies in the middle. */
export const plainPosition = (context: GameContext, caption: string): Block[] => {
  const { game, seats, messages, formats } = context;
  const words = VARIANT_TEXT[game.variant];
  const hasOwnPots = words.pieces === 'counters';
  const middle = words.middle(game);
  const heads = [
    messages.charts.player,
    messages.plain.numbers,
    ...(hasOwnPots ? [messages.inHand, titleOf(messages.terms.ownPot)] : [messages.settings.chips]),
  ];
  const rows = game.seats.map(({ numbers, chips, potted }, seat) => ({
    label: seats[seat].name,
    figures: [
      numbers.map((number) => labelOf(context, number)).join(', ') || '–',
      ...(hasOwnPots ? [chips, potted] : [chips]).map(formats.number),
    ],
  }));
  return [
    table({ heads, rows }, caption),
    ...paragraph(middle && game.pot > 0 && messages.labelled(messages[middle], messages[words.pieces](game.pot))),
  ];
};
