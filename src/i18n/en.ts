import type { Translation, Who } from './messages.js';

/** "You pay", "Ana pays". */
const does = (who: Who, verb: string): string => `${who.name} ${agree(who, verb)}`;
const agree = (who: Who, verb: string): string => (who.you ? verb : `${verb}s`);

const whom = (who: Who): string => (who.you ? 'you' : who.name);

export const english: Translation = ({ tag, list, number, plural }) => {
  const neighbor = /^en(-US)?$/.test(tag) ? 'Neighbor' : 'Neighbour';
  const count =
    (noun: string, one = '#') =>
    (amount: number): string =>
      plural(amount, { one: `${one} ${noun}`, other: `# ${noun}s` });
  const chips = count('chip', 'a');
  const counters = count('counter', 'a');
  const winners = (seats: Who[]): string =>
    seats.length > 1 ? `${list(seats.map((who) => who.name))} win` : does(seats[0], 'win');
  const lastChipWins = 'Run out of chips to win the pot.';

  return {
    title: `Help Your ${neighbor}`,
    you: 'You',
    ignored: (attribute) => `${attribute} was ignored:`,

    roll: 'Roll',
    start: 'Start',
    pause: 'Pause',
    playAgain: 'Play again',
    nextRound: 'Next round',
    pick: (picked) => `Pick ${picked}`,
    claim: 'Claim',
    speed: 'Speed',
    speeds: { slow: 'Slow', normal: 'Normal', fast: 'Fast', instant: 'Instant' },
    autoplay: 'Auto-play',
    turnOf: (who) => (who.you ? 'Your turn' : `${who.name}’s turn`),

    unfinished: 'You left a game unfinished here.',
    continue: 'Continue',
    newGame: 'New game',
    giveUp: 'Give up this game?',
    keepPlaying: 'Keep playing',
    copyLink: 'Copy link',
    link: 'Link to this game',
    linkCopied: 'Link copied.',
    copyThisLink: 'Copy this link.',
    close: 'Close',

    person: 'Person',
    computer: 'Computer',
    pot: 'Pot',
    centre: 'Centre',
    inHand: 'In hand',
    perRoll: 'of rolls',
    lastOne: 'Last one!',
    owns: (numbers) => `Owns ${numbers}`,
    shows: (cards) => `Shows ${cards}`,
    courtCards: ['J', 'Q'],
    chips: count('chip'),
    counters: count('counter'),
    ways: count('way'),
    round: (round, rounds) => `Round ${round} of ${rounds}`,
    score: 'Score',
    left: 'Left',
    standings: 'Standings',

    goals: {
      payAll: 'Run out of chips to win.',
      keepChips: 'Run out of chips and you lose.',
      coverAll: 'Turn down all your cards to win.',
      potAll: 'Move all your counters to win.',
      emptyPot: 'Empty your own pot to win.',
    },
    drafting: 'Pick numbers in turn. The more ways, the better.',
    picked: (who, picked) => `${who.name} picked ${picked}.`,
    dealt: (hands) => `Dealt: ${hands}.`,
    rollOff: (throws) => `Roll-off: ${throws}.`,
    goesFirst: (who) => `${does(who, 'roll')} first.`,
    rolled: (who, numbers) => `${who.name} rolled ${numbers}.`,
    nothing: 'Nothing moves.',
    ownsAndPays: (who, owned, amount) => `${does(who, 'own')} ${owned} and ${agree(who, 'pay')} ${chips(amount)}.`,
    paysRoller: (who, owned, amount, roller) =>
      `${does(who, 'own')} ${owned} and ${agree(who, 'pay')} ${whom(roller)} ${chips(amount)}.`,
    pays: (who, amount) => `${does(who, 'pay')} ${chips(amount)}.`,
    pots: (who, amount) => `${does(who, 'pot')} ${counters(amount)}.`,
    unpots: (who, amount) => `${does(who, 'take')} out ${counters(amount)}.`,
    takes: (who, amount) => `${does(who, 'take')} ${counters(amount)} from the centre.`,
    antes: (who, amount) => `${does(who, 'ante')} ${counters(amount)}.`,
    mayClaim: (who, amount) => `${who.name} can claim ${counters(amount)}.`,
    missed: (who, amount) => `${who.name} missed ${counters(amount)}.`,
    covers: (who, card) => `${does(who, 'turn')} down the ${card}.`,
    isHelped: (who, card) => `That helps ${whom(who)}: the ${card} turns down.`,
    mustTurnBack: (who) => `${who.name} must turn a card back up.`,
    uncovers: (who, card) => `${does(who, 'turn')} the ${card} back up.`,
    rollsAgain: (who) => `So ${whom(who)} ${agree(who, 'roll')} again.`,
    getsDice: (who) => `So ${whom(who)} ${agree(who, 'get')} the dice.`,
    settled: (amount) => `The others pay ${chips(amount)}.`,
    wins: (seats, pot) => `${winners(seats)}${pot ? ` the pot of ${count('chip')(pot)}` : ''}!`,
    loses: (who) => `${does(who, 'run')} out of chips and ${agree(who, 'lose')}.`,
    winsSet: (seats) => `${winners(seats)} the set!`,

    panels: { log: 'Log', odds: 'Odds', rules: 'Rules', record: 'Record', settings: 'Settings' },

    chanceToWin: 'Chance to win',
    chanceToLose: 'Chance to lose',
    exact: 'Worked out exactly.',
    estimated: 'Approximate: from trial games.',
    working: 'Working it out…',
    pace: (rolls) => `rolls per move: ${rolls}`,
    trend: 'How the chances moved',
    trendOf: (name, from, to) => `${name} from ${from} to ${to}`,
    diceTable: 'Are the dice fair?',
    diceColumns: ['Roll', 'Ways', 'Chance', 'Owner', 'Seen', 'Expected'],
    diceNote: 'In a short game, even fair dice stray a lot.',

    record: {
      games: 'Games',
      wins: 'Wins',
      biggestPot: 'Biggest pot',
      note: 'Your games against computers, on this device.',
      notStored: 'Nothing is being stored on this device, so this record ends with the page.',
      reset: 'Reset record',
      sure: 'Set this record back to zero? That cannot be undone.',
      keep: 'Keep it',
    },
    recordOf: (game) => `Your record: ${game}`,
    notCounted: {
      people: 'This game does not count: the record is for one person against computers.',
      staged: 'This game does not count: its deal, chips or dice were set beforehand.',
      loaded: 'This game does not count: it came from a link or a code.',
      undone: 'This game does not count: a move was taken back.',
    },
    tally: 'Wins at this table',

    games: {
      'two-dice': [
        'Two dice',
        'Each total has one owner. Take turns to roll two dice. Whoever owns the total pays a chip.',
        `Chips go into the pot. ${lastChipWins}`,
      ],
      'three-dice': [
        'Three dice',
        'Take turns to roll three dice. For each die, whoever owns that number pays a chip into the pot.',
        lastChipWins,
      ],
      'card-and-dice': [
        'Cards and dice',
        `Take turns to roll two dice, and turn down your card for the total (J is 11, Q is 12). If it is down, you help a ${neighbor.toLowerCase()}. Turn down all your cards to win the pot, and a chip for each card the others show.`,
        'A 7 costs the roller a chip.',
      ],
      counters: [
        'Counters',
        'Take turns to roll two dice. For each die, whoever owns that number moves a counter.',
        'Move all your counters into your own pot to win.',
      ],
    },
    houseRules: {
      'doubles-pay-double': ['Doubles pay double', 'A double costs two chips.'],
      'pay-roller': ['Pay the roller', 'Chips go to the roller. Run out of chips and you lose; the others win.'],
      'keep-seven': ['Keep the seven', 'The 7 is a card, and costs nothing.'],
      'seven-turns-back': [
        'Seven turns back',
        'Roll a 7, and you turn one of your cards back up: you choose which. With none down, it costs a chip.',
      ],
      'roll-again': ['Roll again', 'Turn down a card of your own, and you roll again.'],
      'helped-rolls': ['Helped rolls', 'Whoever your roll helps rolls next.'],
      reverse: ['Reverse', 'Counters start in your own pot. Empty your own pot to win.'],
      'pass-the-pot': ['Pass the pot', 'Roll a double to move the centre into your own pot, then pay an ante.'],
      claim: ['Claim', 'Press Claim before the next roll, or your counters do not move.'],
      'no-ties': ['No ties', 'Of players who finish on the same roll, the first from the roller wins.'],
      'finish-round': [
        'Finish the round',
        'Play on to the end of the round. Players who finish by then share the win.',
      ],
    },
    terms: {
      pot: ['Pot', 'The chips in the centre.'],
      ways: ['Ways', 'How many of the 36 rolls make a total.'],
      blank: ['Blank', 'A number that nobody owns.'],
      neighbor: [neighbor, 'The next player who shows that card, and turns it down.'],
      ownPot: ['Own pot', 'The dish at your seat.'],
      double: ['Double', 'Both dice the same.'],
      ante: ['Ante', 'Counters put in the centre.'],
    },
    sharedWin: 'Players who finish on the same roll share the win.',
    set: (rounds, scoring) => `The best score after ${number(rounds)} rounds takes the set. Scoring: ${scoring}.`,

    settings: {
      variant: 'Game',
      seats: 'Seats',
      humans: 'People',
      names: 'Names',
      chips: 'Chips',
      deal: 'Deal',
      rules: 'House rules',
      rounds: 'Rounds',
      scoring: 'Scoring',
      apply: 'Start this game',
    },
    seat: (seat) => `Seat ${seat}`,
    deals: { balanced: 'Balanced', random: 'Random', even: 'Even', draft: 'Draft' },
    scorings: { wins: 'Rounds won', chips: 'Net chips' },
  };
};
