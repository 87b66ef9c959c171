import { toThrow } from '../engine/dice.js';
import type { GameEvent, PayDetail, SeatRef, WinDetail } from '../engine/events.js';
import { isMidGame } from '../engine/setup.js';
import { coverWinsDice } from '../engine/variants/card-and-dice.js';
import { VARIANTS } from '../engine/variants/index.js';
import { findEvent, type LogEntry } from '../game/log-entry.js';
import type { Who } from './messages/messages.js';
import { labelOf, listNumbers, whoIs, type GameContext } from './names.js';
import { describeDraft } from './rules.js';
import { VARIANT_TEXT } from './variants.js';

const describePay = (
  context: GameContext,
  { seat, amount, to, roller, reason }: PayDetail,
  shown: readonly number[],
): string => {
  const { messages } = context;
  const who = whoIs(context, seat);
  if (reason === 'ante') return messages.antes(who, amount);
  if (to === 'own-pot') return messages.pots(who, amount);
  if (to === 'hand') return messages.unpots(who, amount);
  if (to === 'roller') return messages.paysRoller(who, listNumbers(context, shown), amount, whoIs(context, roller));
  // With several numbers on the dice, naming each owner's would make the sentence too long to follow.
  if (reason === 'seven' || shown.length > 1) return messages.pays(who, amount);
  return messages.ownsAndPays(who, listNumbers(context, shown), amount);
};

const describeEvent = (context: GameContext, event: GameEvent, shown: readonly number[]): string => {
  const { messages, formats, game } = context;
  const who = ({ seat }: { seat: number }): Who => whoIs(context, seat);
  switch (event.type) {
    case 'roll':
      return messages.rolled(who(event), listNumbers(context, shown));
    case 'pay':
      return describePay(context, event, shown);
    case 'cover': {
      const card = labelOf(context, event.number);
      return event.helped ? messages.isHelped(who(event), card) : messages.covers(who(event), card);
    }
    case 'uncover':
      return messages.uncovers(who(event), labelOf(context, event.number));
    case 'take':
      return messages.takes(who(event), event.amount);
    case 'miss':
      return messages.missed(who(event), event.amount);
    case 'pick':
      return messages.picked(who(event), formats.number(event.number));
    case 'deal':
      return (isMidGame(game.setup) ? messages.rollsNext : messages.goesFirst)(whoIs(context, event.first));
    default:
      return '';
  }
};

/** Nothing if the dice simply pass on. */
const describeWhoRollsNext = (context: GameContext, entry: LogEntry): string => {
  const cover = findEvent(entry, 'cover');
  if (!cover || !findEvent(entry, 'turn') || !coverWinsDice(context.game, cover.helped)) return '';
  const { getsDice, rollsAgain } = context.messages;
  return (cover.helped ? getsDice : rollsAgain)(whoIs(context, cover.seat));
};

/** Whoever is spoken to comes first: "You and Ben win". */
const winnersAmong = (context: GameContext, winners: readonly SeatRef[]): Who[] =>
  winners.map(({ seat }) => whoIs(context, seat)).sort((a, b) => Number(b.you) - Number(a.you));

const describeWin = (context: GameContext, { winners, loser, pot, round }: WinDetail): string => {
  const { game, messages, formats } = context;
  const { rounds } = game.setup;
  const outcome = loser
    ? messages.loses(whoIs(context, loser.seat))
    : messages.wins(winnersAmong(context, winners), pot);
  return rounds > 1
    ? messages.inRound(messages.round(formats.number(round), formats.number(rounds)), outcome)
    : outcome;
};

/** How the game ended, the greatest news first; nothing for any other move. */
export const describeEnding = (context: GameContext, entry: LogEntry): string[] => {
  const { messages } = context;
  const win = findEvent(entry, 'win');
  const setEnd = findEvent(entry, 'matchend');
  if (!win) return [];
  const sentences = [
    setEnd && messages.winsSet(winnersAmong(context, setEnd.winners)),
    describeWin(context, win),
    win.pot > 0 && win.winners.length > 1 && messages.potSplit,
    entry.brokeTie && messages.nearestWins(whoIs(context, win.seat)),
  ];
  return sentences.filter((sentence) => typeof sentence === 'string');
};

/** One move in plain words, without the ending. */
export const describeMove = (context: GameContext, entry: LogEntry): string => {
  const { messages, game } = context;
  if (entry.opensDraft) return describeDraft(context);
  const roll = findEvent(entry, 'roll');
  const shown = roll ? VARIANTS[game.variant].read(toThrow(roll.dice)) : [];
  const sentences: string[] = [];
  let settled = 0;
  for (const event of entry.events) {
    if (event.type === 'pay' && event.reason === 'settle') settled += event.amount;
    else sentences.push(describeEvent(context, event, shown));
  }
  if (roll && entry.leavesChoice) sentences.push(messages.mustTurnBack(whoIs(context, roll.seat)));
  sentences.push(describeWhoRollsNext(context, entry));
  if (settled) sentences.push(messages.settled(settled));
  if (roll && entry.idle) {
    const isFined = VARIANT_TEXT[game.variant].finesRoller?.(game, roll.total);
    sentences.push(isFined ? messages.cannotPay(whoIs(context, roll.seat)) : messages.nothing);
  }
  entry.unclaimed.forEach((amount, seat) => amount && sentences.push(messages.mayClaim(whoIs(context, seat), amount)));
  return sentences.filter(Boolean).join(messages.sentenceGap);
};

export const describeEntry = (context: GameContext, entry: LogEntry): string =>
  [describeMove(context, entry), ...describeEnding(context, entry)].join(context.messages.sentenceGap);
