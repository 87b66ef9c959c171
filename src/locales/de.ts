// German. Model-written, and not yet read by a native speaker.
import type { Translation, Who } from '../i18n/messages.js';
import { addTranslation } from '../i18n/registry.js';

const does = (who: Who, second: string, third: string): string => `${who.name} ${who.you ? second : third}`;

const german: Translation = ({ list, number, plural }) => {
  const chips = (count: number): string => plural(count, { one: 'einen Chip', other: '# Chips' });
  const counters = (count: number): string => plural(count, { one: 'einen Stein', other: '# Steine' });
  const winners = (seats: Who[]): string =>
    seats.length > 1
      ? `${list(seats.map((who) => who.name))} ${seats.some((who) => who.you) ? 'gewinnt' : 'gewinnen'}`
      : does(seats[0], 'gewinnst', 'gewinnt');
  const owner = (who: Who, owned: string): string =>
    `${does(who, 'hast', 'hat')} die ${owned} und ${who.you ? 'zahlst' : 'zahlt'}`;
  const lastChipWins = 'Wer den letzten Chip zahlt, gewinnt den Pott.';

  return {
    title: 'Hilf deinem Nachbarn',
    you: 'Du',
    names: ['Anna', 'Ben', 'Clara', 'David', 'Emil', 'Frida'],
    ignored: (attribute) => `${attribute} wurde ignoriert:`,

    roll: 'Würfeln',
    start: 'Start',
    pause: 'Pause',
    playAgain: 'Noch einmal',
    nextRound: 'Nächste Runde',
    pick: (picked) => `${picked} nehmen`,
    claim: 'Meins!',
    speed: 'Tempo',
    speeds: { slow: 'Ruhig', normal: 'Normal', fast: 'Schnell', instant: 'Sofort' },
    autoplay: 'Automatik',
    turnOf: (who) => `${does(who, 'bist', 'ist')} dran`,
    more: 'Mehr',
    sound: 'Ton',
    fullScreen: 'Vollbild',
    undo: 'Zurück',
    noTimeLimit: 'Ohne Zeitlimit',
    goOn: 'Weiter',
    whichFace: (die) => `Was zeigt Würfel ${die}?`,

    unfinished: 'Hier wartet noch ein angefangenes Spiel.',
    continue: 'Weiterspielen',
    newGame: 'Neues Spiel',
    giveUp: 'Dieses Spiel aufgeben?',
    keepPlaying: 'Nein, weiter',
    copyLink: 'Link kopieren',
    link: 'Link zu diesem Spiel',
    linkCopied: 'Link kopiert.',
    copyThisLink: 'Kopiere diesen Link.',
    close: 'Schließen',

    person: 'Person',
    computer: 'Computer',
    pot: 'Pott',
    centre: 'Mitte',
    inHand: 'Auf der Hand',
    perRoll: 'je Wurf',
    lastOne: 'Noch 1!',
    owns: (numbers) => `Hat ${numbers}`,
    shows: (cards) => `Zeigt ${cards}`,
    courtCards: ['B', 'D'],
    chips: (count) => plural(count, { one: '# Chip', other: '# Chips' }),
    counters: (count) => plural(count, { one: '# Stein', other: '# Steine' }),
    cards: (count) => plural(count, { one: '# Karte', other: '# Karten' }),
    ways: (count) => plural(count, { one: '# Weg', other: '# Wege' }),
    round: (round, rounds) => `Runde ${round} von ${rounds}`,
    score: 'Punkte',
    left: 'Übrig',
    standings: 'Stand',
    missedIt: 'Verpasst',
    result: 'Ergebnis',
    paid: (amount) => `${amount} gezahlt`,
    won: (amount) => `${amount} gewonnen`,
    winsSoFar: (count) => plural(count, { one: 'bisher # Sieg', other: 'bisher # Siege' }),
    outOf: (part, whole) => `${part} / ${whole}`,

    goals: {
      payAll: 'Werde alle Chips los.',
      keepChips: 'Halte deine Chips fest.',
      coverAll: 'Drehe alle deine Karten um.',
      potAll: 'Bring alle Steine in deinen Topf.',
      fillPot: 'Fülle deinen Topf.',
      emptyPot: 'Leere deinen Topf.',
    },
    drafting: 'Wählt reihum Zahlen. Je mehr Wege, desto besser.',
    draftingFaces: 'Wählt reihum Zahlen. Alle fallen gleich oft.',
    draftingFewest: 'Wählt reihum Zahlen. Je weniger Wege, desto sicherer.',
    claimHint: 'Drücke „Meins!“, wenn deine Zahl fällt.',
    picked: (who, picked) => `${does(who, 'nimmst', 'nimmt')} die ${picked}.`,
    dealt: (hands) => `Verteilt: ${hands}.`,
    rollOff: (throws) => `Ausgewürfelt: ${throws}.`,
    goesFirst: (who) => `${does(who, 'beginnst', 'beginnt')}.`,
    rolled: (who, numbers) => `${does(who, 'würfelst', 'würfelt')} ${numbers}.`,
    nothing: 'Nichts passiert.',
    ownsAndPays: (who, owned, count) => `${owner(who, owned)} ${chips(count)}.`,
    paysRoller: (who, owned, count, roller) =>
      `${owner(who, owned)} ${chips(count)} an ${roller.you ? 'dich' : roller.name}.`,
    pays: (who, count) => `${does(who, 'zahlst', 'zahlt')} ${chips(count)}.`,
    pots: (who, count) => `${does(who, 'legst', 'legt')} ${counters(count)} ab.`,
    unpots: (who, count) => `${does(who, 'nimmst', 'nimmt')} ${counters(count)} heraus.`,
    takes: (who, count) => `${does(who, 'nimmst', 'nimmt')} ${counters(count)} aus der Mitte.`,
    antes: (who, count) => `${does(who, 'setzt', 'setzt')} ${counters(count)}.`,
    mayClaim: (who, count) => `${does(who, 'kannst', 'kann')} ${counters(count)} melden.`,
    missed: (who, count) => `${does(who, 'hast', 'hat')} ${counters(count)} verpasst.`,
    covers: (who, card) => `${does(who, 'drehst', 'dreht')} Karte ${card} um.`,
    isHelped: (who, card) => `Das hilft: ${does(who, 'drehst', 'dreht')} Karte ${card} um.`,
    mustTurnBack: (who) => `${does(who, 'musst', 'muss')} eine Karte wieder aufdecken.`,
    uncovers: (who, card) => `${does(who, 'deckst', 'deckt')} Karte ${card} wieder auf.`,
    rollsAgain: (who) => `${does(who, 'darfst', 'darf')} darum noch einmal.`,
    getsDice: (who) => `${does(who, 'bekommst', 'bekommt')} darum die Würfel.`,
    settled: (count) => `Die anderen zahlen ${chips(count)}.`,
    wins: (seats, pot) => `${winners(seats)}${pot ? ` ${chips(pot)}` : ''}!`,
    loses: (who) => `${does(who, 'hast', 'hat')} keine Chips mehr und ${who.you ? 'verlierst' : 'verliert'}.`,
    winsSet: (seats) => `${winners(seats)} die Partie!`,
    inRound: (round, ending) => `${round}: ${ending}`,
    potSplit: 'Der Pott wird geteilt.',
    nearestWins: (who) => `Gleichstand, aber vom Werfer aus ${who.you ? 'kommst du' : `kommt ${who.name}`} zuerst.`,

    panels: { log: 'Verlauf', odds: 'Chancen', rules: 'Regeln', record: 'Bilanz', settings: 'Optionen' },

    chanceToWin: 'Gewinnchance',
    chanceToLose: 'Risiko zu verlieren',
    exact: 'Genau berechnet.',
    estimated: 'Ungefähr: aus vielen Probespielen.',
    working: 'Wird berechnet …',
    pace: (rolls) => `alle ${rolls} Würfe eins weniger`,
    trend: 'So haben sich die Chancen bewegt',
    trendOf: (name, from, to) => `${name} von ${from} auf ${to}`,
    diceTable: 'Sind die Würfel fair?',
    diceColumns: ['Wurf', 'Wege', 'Chance', 'Gehört', 'Ist', 'Soll'],
    diceNote: 'In einem kurzen Spiel weichen auch faire Würfel stark vom Soll ab.',

    record: {
      games: 'Spiele',
      wins: 'Siege',
      biggestPot: 'Größter Pott',
      note: 'Deine Spiele gegen den Computer, auf diesem Gerät.',
      notStored: 'Auf diesem Gerät wird nichts gespeichert; die Bilanz endet mit der Seite.',
      reset: 'Bilanz löschen',
      sure: 'Diese Bilanz auf null setzen? Das lässt sich nicht zurücknehmen.',
      keep: 'Behalten',
    },
    recordOf: (game) => `Deine Bilanz: ${game}`,
    notCounted: {
      people: 'Dieses Spiel zählt nicht: Die Bilanz gilt für eine Person gegen Computer.',
      staged: 'Dieses Spiel zählt nicht: Verteilung, Chips oder Würfe standen vorher fest.',
      loaded: 'Dieses Spiel zählt nicht: Es stammt aus einem Link oder Code.',
      undone: 'Dieses Spiel zählt nicht: Ein Zug wurde zurückgenommen.',
    },
    tally: 'Siege an diesem Tisch',

    games: {
      'two-dice': [
        'Zwei Würfel',
        'Jede Summe von 2 bis 12 gehört jemandem. Reihum wird mit zwei Würfeln gewürfelt. Wem die Summe gehört, zahlt einen Chip, egal wer gewürfelt hat.',
        `Die Chips kommen in den Pott. ${lastChipWins}`,
      ],
      'three-dice': [
        'Drei Würfel',
        'Allen gehören einige der Augenzahlen 1 bis 6. Reihum wird mit drei Würfeln gewürfelt. Für jeden Würfel mit deiner Zahl zahlst du einen Chip in den Pott, egal wer gewürfelt hat.',
        lastChipWins,
      ],
      'card-and-dice': [
        'Karten und Würfel',
        'Würfle mit zwei Würfeln und drehe deine Karte für die Summe um (B ist 11, D ist 12). Liegt sie schon verdeckt, dreht die nächste Person sie um, die sie noch zeigt. Wer alle Karten umgedreht hat, gewinnt den Pott; vorher zahlen die anderen einen Chip je offener Karte.',
        'Eine 7 kostet einen Chip.',
      ],
      counters: [
        'Spielsteine',
        'Allen gehören einige der Augenzahlen 1 bis 6. Reihum wird mit zwei Würfeln gewürfelt. Für jeden Würfel mit deiner Zahl bewegst du einen Stein, egal wer gewürfelt hat.',
        'Die Steine wandern von der Hand in den eigenen Topf. Wer alle abgelegt hat, gewinnt.',
      ],
    },
    houseRules: {
      'doubles-pay-double': ['Pasch zählt doppelt', 'Ein Pasch kostet zwei Chips.'],
      'pay-roller': [
        'An den Werfer zahlen',
        'Die Chips bekommt, wer gewürfelt hat. Wer zuerst keine mehr hat, verliert; die anderen gewinnen.',
      ],
      'keep-seven': ['Mit der Sieben', 'Die 7 ist eine Karte wie jede andere und kostet nichts.'],
      'seven-turns-back': [
        'Sieben deckt auf',
        'Bei einer 7 deckst du eine Karte deiner Wahl wieder auf. Liegt keine verdeckt, kostet sie einen Chip.',
      ],
      'roll-again': ['Noch ein Wurf', 'Wer eine eigene Karte umdreht, würfelt noch einmal.'],
      'helped-rolls': ['Nachbar würfelt', 'Wem dein Wurf hilft, würfelt als Nächstes.'],
      reverse: ['Rückwärts', 'Die Steine liegen im eigenen Topf und kommen heraus. Wer ihn leert, gewinnt.'],
      'pass-the-pot': [
        'Wandertopf',
        'Mit einem Pasch kommt die Mitte in deinen Topf; danach zahlst du einen neuen Einsatz.',
      ],
      claim: ['Melden', 'Drücke vor dem nächsten Wurf auf „Meins!“, sonst bleiben deine Steine liegen.'],
      'no-ties': [
        'Kein Gleichstand',
        'Würden mehrere zugleich fertig, gewinnt allein, wer vom Werfer aus zuerst kommt.',
      ],
      'finish-round': [
        'Gleich viele Würfe',
        'Es geht weiter, bis alle gleich oft gewürfelt haben. Wer dann fertig ist, gewinnt.',
      ],
    },
    terms: {
      pot: ['Pott', 'Die Chips in der Mitte; sie sind der Gewinn.'],
      ways: ['Wege', 'Wie viele der 36 Würfe eine Summe ergeben: sechs die 7, einer die 12.'],
      blank: ['Niete', 'Eine Augenzahl, die niemandem gehört.'],
      neighbor: ['Nachbar', 'Die nächste Person, der dein Wurf nützt.'],
      ownPot: ['Eigener Topf', 'Das Glas am Ende deiner Bahn.'],
      double: ['Pasch', 'Beide Würfel zeigen dasselbe.'],
      ante: ['Einsatz', 'Steine, die in die Mitte kommen.'],
    },
    eachStartsWith: (amount) => `Zu Beginn haben alle je ${amount}.`,
    startWith: (seats) => `Zu Beginn: ${seats}.`,
    anteRule: (amount) =>
      `Mitte und Einsatz sind je ${amount}. Was du nimmst, zählt für den Sieg: Wer seinen Topf füllt, gewinnt.`,
    sharedWin: 'Wer mit demselben Wurf fertig wird, teilt sich den Sieg.',
    set: (rounds, scoring) => `Wer nach ${number(rounds)} Runden vorn liegt, gewinnt die Partie. Wertung: ${scoring}.`,

    settings: {
      variant: 'Spiel',
      seats: 'Plätze',
      humans: 'Personen',
      names: 'Namen',
      chips: 'Chips',
      deal: 'Verteilung',
      rules: 'Hausregeln',
      rounds: 'Runden',
      scoring: 'Wertung',
      who: 'Wer spielt mit?',
      addPerson: 'Person dazu',
      addComputer: 'Computer dazu',
      first: 'Wer beginnt',
      apply: 'Dieses Spiel starten',
    },
    firsts: { random: 'Zufällig', 'highest-roll': 'Höchster Wurf' },
    characters: {
      fox: 'Fuchs',
      bear: 'Bär',
      rabbit: 'Hase',
      frog: 'Frosch',
      cat: 'Katze',
      owl: 'Eule',
      pig: 'Schwein',
      mouse: 'Maus',
    },
    changeCharacter: (character) => `${character}: Figur wechseln`,
    remove: (name) => `${name} entfernen`,
    realDice: ['Echte Würfel', 'Würfelt selbst und tippt die Augen ein.'],
    notWith: (rule) => `Geht nicht zusammen mit „${rule}“.`,
    seat: (seat) => `Platz ${seat}`,
    deals: { balanced: 'Ausgewogen', random: 'Zufällig', even: 'Gleichmäßig', draft: 'Selbst wählen' },
    scorings: { wins: 'Gewonnene Runden', chips: 'Chip-Saldo' },
  };
};

addTranslation('de', german);

export default german;
