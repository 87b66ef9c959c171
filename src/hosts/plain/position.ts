import type { WinDetail } from '../../engine/events.js';
import { titleOf } from '../../text/messages/labels.js';
import { labelOf, type GameContext } from '../../text/names.js';
import { VARIANT_TEXT } from '../../text/variants.js';
import { paragraph, table, type Block } from './blocks.js';

interface Column {
  head: string;
  of(seat: number): string;
}

/** A winner's chips hold the prize by now. As in the figure, it is told apart from what they had left. */
const holdingsOf = ({ game, messages, formats }: GameContext, win?: WinDetail): Column[] => {
  const inHand = (seat: number): string => formats.number(game.seats[seat].chips);
  const prizeOf = (seat: number): number => win?.winners.find((winner) => winner.seat === seat)?.prize ?? 0;
  if (VARIANT_TEXT[game.variant].pieces === 'counters')
    return [
      { head: messages.inHand, of: inHand },
      { head: titleOf(messages.terms.ownPot), of: (seat) => formats.number(game.seats[seat].potted) },
    ];
  if (!win?.pot) return [{ head: messages.settings.chips, of: inHand }];
  return [
    { head: messages.left, of: (seat) => messages.chips(game.seats[seat].chips - prizeOf(seat)) },
    { head: messages.pot, of: (seat) => (prizeOf(seat) ? messages.won(messages.chips(prizeOf(seat))) : '–') },
  ];
};

/** What each seat holds, and what lies in the middle. */
export const plainPosition = (context: GameContext, caption: string, win?: WinDetail): Block[] => {
  const { game, seats, messages } = context;
  const words = VARIANT_TEXT[game.variant];
  const middle = words.middle(game);
  const holdings = holdingsOf(context, win);
  const heads = [messages.charts.player, messages.plain.numbers, ...holdings.map(({ head }) => head)];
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
