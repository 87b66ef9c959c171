import { toThrow } from '../engine/dice.js';
import type { GameEvent, GameEventDetails, PayDetail, SeatRef, WinDetail } from '../engine/events.js';
import { stakeOf } from '../engine/odds/stakes.js';
import { isMidGame } from '../engine/setup.js';
import type { Setup } from '../engine/types.js';
import { coverWinsDice } from '../engine/variants/card-and-dice.js';
import { VARIANTS } from '../engine/variants/index.js';
import type { Language } from './language.js';
import type { Who } from './messages/messages.js';
import { titleOf } from './messages/labels.js';
import { listNumbers, whoIs, type Telling } from './names.js';
import type { LogEntry } from '../view/table/past.js';
import { LOOKS } from '../view/lane/variants/index.js';

export const findEvent = <Type extends GameEvent['type']>(
  { events }: LogEntry,
  type: Type,
): GameEventDetails[Type] | undefined =>
  events.find((event) => event.type === type) as GameEventDetails[Type] | undefined;

const tellPay = (
  telling: Telling,
  { seat, amount, to, roller, reason }: PayDetail,
  shown: readonly number[],
): string => {
  const { messages } = telling;
  const who = whoIs(telling, seat);
  if (reason === 'ante') return messages.antes(who, amount);
  if (to === 'own-pot') return messages.pots(who, amount);
  if (to === 'hand') return messages.unpots(who, amount);
  if (to === 'roller') return messages.paysRoller(who, listNumbers(telling, shown), amount, whoIs(telling, roller));
  // With several numbers on the dice, naming each owner's would make the sentence too long to follow.
  if (reason === 'seven' || shown.length > 1) return messages.pays(who, amount);
  return messages.ownsAndPays(who, listNumbers(telling, shown), amount);
};

const tellEvent = (telling: Telling, event: GameEvent, shown: readonly number[]): string => {
  const { messages, formats, game } = telling;
  const who = ({ seat }: { seat: number }): Who => whoIs(telling, seat);
  switch (event.type) {
    case 'roll':
      return messages.rolled(who(event), listNumbers(telling, shown));
    case 'pay':
      return tellPay(telling, event, shown);
    case 'cover': {
      const card = LOOKS[game.variant].label(telling, event.number);
      return event.helped ? messages.isHelped(who(event), card) : messages.covers(who(event), card);
    }
    case 'uncover':
      return messages.uncovers(who(event), LOOKS[game.variant].label(telling, event.number));
    case 'take':
      return messages.takes(who(event), event.amount);
    case 'miss':
      return messages.missed(who(event), event.amount);
    case 'pick':
      return messages.picked(who(event), formats.number(event.number));
    case 'deal':
      return (isMidGame(game.setup) ? messages.rollsNext : messages.goesFirst)(whoIs(telling, event.first));
    default:
      return '';
  }
};

/** Nothing if the dice simply pass on. */
const tellWhoWonDice = (telling: Telling, entry: LogEntry): string => {
  const cover = findEvent(entry, 'cover');
  if (!cover || !findEvent(entry, 'turn') || !coverWinsDice(telling.game, cover.helped)) return '';
  const { getsDice, rollsAgain } = telling.messages;
  return (cover.helped ? getsDice : rollsAgain)(whoIs(telling, cover.seat));
};

/** Whoever is spoken to comes first: "You and Ben win". */
const winnersAmong = (telling: Telling, winners: readonly SeatRef[]): Who[] =>
  winners.map(({ seat }) => whoIs(telling, seat)).sort((a, b) => Number(b.you) - Number(a.you));

const tellWin = (telling: Telling, { winners, loser, pot, round }: WinDetail): string => {
  const { game, messages, formats } = telling;
  const { rounds } = game.setup;
  const outcome = loser
    ? messages.loses(whoIs(telling, loser.seat))
    : messages.wins(winnersAmong(telling, winners), pot);
  return rounds > 1
    ? messages.inRound(messages.round(formats.number(round), formats.number(rounds)), outcome)
    : outcome;
};

/** How the game ended, the greatest news first; nothing for any other move. */
export const tellEnding = (telling: Telling, entry: LogEntry): string[] => {
  const { messages } = telling;
  const win = findEvent(entry, 'win');
  const setEnd = findEvent(entry, 'matchend');
  if (!win) return [];
  const sentences = [
    setEnd && messages.winsSet(winnersAmong(telling, setEnd.winners)),
    tellWin(telling, win),
    win.pot > 0 && win.winners.length > 1 && messages.potSplit,
    entry.brokeTie && messages.nearestWins(whoIs(telling, win.seat)),
  ];
  return sentences.filter((sentence) => typeof sentence === 'string');
};

export const tellHowToDraft = ({ game, messages }: Telling): string => {
  if (!VARIANTS[game.variant].adds) return messages.draftingFaces;
  return stakeOf(game.setup) === 'lose' ? messages.draftingFewest : messages.drafting;
};

/** The game and its house rules, as a title. */
export const nameGame = ({ messages }: Language, { variant, rules }: Setup): string =>
  [messages.games[variant], ...rules.map((rule) => messages.houseRules[rule])].map(titleOf).join(' · ');

/** One move in plain words, without the ending. */
export const tellMove = (telling: Telling, entry: LogEntry): string => {
  const { messages, game } = telling;
  if (entry.opensDraft) return tellHowToDraft(telling);
  const roll = findEvent(entry, 'roll');
  const shown = roll ? VARIANTS[game.variant].read(toThrow(roll.dice)) : [];
  const sentences: string[] = [];
  let settled = 0;
  for (const event of entry.events) {
    if (event.type === 'pay' && event.reason === 'settle') settled += event.amount;
    else sentences.push(tellEvent(telling, event, shown));
  }
  if (roll && entry.leavesChoice) sentences.push(messages.mustTurnBack(whoIs(telling, roll.seat)));
  sentences.push(tellWhoWonDice(telling, entry));
  if (settled) sentences.push(messages.settled(settled));
  if (entry.idle) sentences.push(messages.nothing);
  entry.unclaimed.forEach((amount, seat) => amount && sentences.push(messages.mayClaim(whoIs(telling, seat), amount)));
  return sentences.filter(Boolean).join(' ');
};

export const tellAll = (telling: Telling, entry: LogEntry): string =>
  [tellMove(telling, entry), ...tellEnding(telling, entry)].join(' ');
