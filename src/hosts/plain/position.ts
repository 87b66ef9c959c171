import type { WinDetail } from '../../engine/events.js';
import { VARIANTS } from '../../engine/variants/index.js';
import { titleOf } from '../../text/messages/labels.js';
import { labelOf, type GameContext } from '../../text/names.js';
import { VARIANT_TEXT } from '../../text/variants.js';
import { paragraph, table, type Block } from './blocks.js';

interface Column {
  heading: string;
  of(seat: number): string;
}

/** A winner's chips hold the prize by now. As in the figure, it is told apart from what they had left. */
const holdingsOf = (context: GameContext, win?: WinDetail): Column[] => {
  const { game, messages, formats } = context;
  const words = VARIANT_TEXT[game.variant];
  const inHand = (seat: number): string => formats.number(game.seats[seat].chips);
  const prizeOf = (seat: number): number => win?.winners.find((winner) => winner.seat === seat)?.prize ?? 0;
  if (words.pieces === 'counters')
    return [
      { heading: messages.inHand, of: inHand },
      { heading: titleOf(messages.terms.ownPot), of: (seat) => formats.number(game.seats[seat].potted) },
    ];
  const chips = { heading: messages.settings.chips, of: inHand };
  if (!win?.pot) return [chips];
  return [
    words.standing(context, game),
    // Where what is left is cards, the chips are another matter.
    ...(VARIANTS[game.variant].row ? [chips] : []),
    { heading: messages.pot, of: (seat) => (prizeOf(seat) ? messages.won(messages.chips(prizeOf(seat))) : '–') },
  ];
};

/** What each seat holds, and what lies in the middle. */
export const plainPosition = (context: GameContext, caption: string, win?: WinDetail): Block[] => {
  const { game, seats, messages } = context;
  const words = VARIANT_TEXT[game.variant];
  const middle = words.middle(game);
  const holdings = holdingsOf(context, win);
  const heads = [messages.charts.player, messages.plain.numbers, ...holdings.map(({ heading }) => heading)];
  const rows = game.seats.map(({ numbers }, seat) => ({
    label: seats[seat].name,
    figures: [
      numbers.map((number) => labelOf(context, number)).join(', ') || '–',
      ...holdings.map((column) => column.of(seat)),
    ],
  }));
  return [
    table({ heads, rows }, caption),
    ...paragraph(middle && game.pot > 0 && messages.labelled(messages[middle], messages[words.pieces](game.pot))),
  ];
};
