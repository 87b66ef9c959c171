// French. Model-written, and not yet read by a native speaker.
import type { Translation, Who } from '../i18n/messages.js';
import { addTranslation } from '../i18n/registry.js';

const does = (who: Who, second: string, third: string): string => `${who.name} ${who.you ? second : third}`;

const french: Translation = ({ list, number, plural }) => {
  const chips = (count: number): string => plural(count, { one: 'un jeton', other: '# jetons' });
  const counters = (count: number): string => plural(count, { one: 'un pion', other: '# pions' });
  const winners = (seats: Who[]): string =>
    seats.length > 1
      ? `${list(seats.map((who) => who.name))} ${seats.some((who) => who.you) ? 'gagnez' : 'gagnent'}`
      : does(seats[0], 'gagnez', 'gagne');
  const lastChipWins = 'Payez votre dernier jeton et le pot est à vous.';

  return {
    title: 'Aide ton voisin',
    you: 'Vous',
    names: ['Anna', 'Basile', 'Chloé', 'David', 'Élise', 'Félix'],
    ignored: (attribute) => `${attribute} a été ignoré\u00a0:`,

    roll: 'Lancer',
    start: 'Démarrer',
    pause: 'Pause',
    playAgain: 'Rejouer',
    nextRound: 'Manche suivante',
    pick: (picked) => `Prendre ${picked}`,
    claim: 'À moi',
    speed: 'Vitesse',
    speeds: { slow: 'Lente', normal: 'Normale', fast: 'Rapide', instant: 'Éclair' },
    autoplay: 'Jeu auto',
    turnOf: (who) => (who.you ? 'À vous' : `${who.name} joue`),
    more: 'Plus',
    sound: 'Son',
    fullScreen: 'Plein écran',
    undo: 'Annuler',
    noTimeLimit: 'Sans chrono',
    goOn: 'Continuer',
    whichFace: (die) => `Que montre le dé ${die}\u00a0?`,

    unfinished: 'Vous avez laissé une partie en cours.',
    continue: 'Reprendre',
    newGame: 'Nouvelle partie',
    giveUp: 'Abandonner cette partie\u00a0?',
    keepPlaying: 'Continuer',
    copyLink: 'Copier le lien',
    link: 'Lien vers cette partie',
    linkCopied: 'Lien copié.',
    copyThisLink: 'Copiez ce lien.',
    close: 'Fermer',

    person: 'Personne',
    computer: 'Ordinateur',
    pot: 'Pot',
    centre: 'Centre',
    inHand: 'En main',
    perRoll: 'par jet',
    lastOne: 'Dernier\u00a0!',
    owns: (numbers) => `Possède ${numbers}`,
    shows: (cards) => `Montre ${cards}`,
    courtCards: ['V', 'D'],
    chips: (count) => plural(count, { one: '# jeton', other: '# jetons' }),
    counters: (count) => plural(count, { one: '# pion', other: '# pions' }),
    cards: (count) => plural(count, { one: '# carte', other: '# cartes' }),
    ways: (count) => `${number(count)} cas`,
    round: (round, rounds) => `Manche ${round} sur ${rounds}`,
    score: 'Score',
    left: 'Reste',
    standings: 'Classement',
    missedIt: 'Raté',
    result: 'Résultat',
    paid: (amount) => `Payé\u00a0: ${amount}`,
    won: (amount) => `Gagné\u00a0: ${amount}`,
    winsSoFar: (count) => plural(count, { one: '# victoire', other: '# victoires' }),
    outOf: (part, whole) => `${part} sur ${whole}`,

    goals: {
      payAll: 'Videz vos jetons pour gagner.',
      keepChips: 'Gardez vos jetons.',
      coverAll: 'Retournez toutes vos cartes.',
      potAll: 'Rangez tous vos pions pour gagner.',
      fillPot: 'Remplissez votre coupelle pour gagner.',
      emptyPot: 'Videz votre coupelle pour gagner.',
    },
    drafting: 'Choisissez tour à tour. Plus il y a de cas, mieux c’est.',
    draftingFaces: 'Choisissez tour à tour. Toutes les faces se valent.',
    draftingFewest: 'Choisissez tour à tour. Moins il y a de cas, mieux c’est.',
    claimHint: 'Appuyez sur «\u00a0À moi\u00a0» quand votre face sort.',
    picked: (who, picked) => `${does(who, 'prenez', 'prend')} le ${picked}.`,
    dealt: (hands) => `Donne\u00a0: ${hands}.`,
    rollOff: (throws) => `Tirage au sort\u00a0: ${throws}.`,
    goesFirst: (who) => `${does(who, 'commencez', 'commence')}.`,
    rolled: (who, numbers) => `${does(who, 'faites', 'fait')} ${numbers}.`,
    nothing: 'Rien ne bouge.',
    ownsAndPays: (who, owned, count) =>
      `${does(who, 'avez', 'a')} le ${owned} et ${who.you ? 'payez' : 'paie'} ${chips(count)}.`,
    paysRoller: (who, owned, count, roller) =>
      `${does(who, 'avez', 'a')} le ${owned} et ${roller.you ? `vous paie ${chips(count)}` : `${who.you ? 'payez' : 'paie'} ${chips(count)} à ${roller.name}`}.`,
    pays: (who, count) => `${does(who, 'payez', 'paie')} ${chips(count)}.`,
    pots: (who, count) => `${does(who, 'rangez', 'range')} ${counters(count)}.`,
    unpots: (who, count) => `${does(who, 'sortez', 'sort')} ${counters(count)}.`,
    takes: (who, count) => `${does(who, 'prenez', 'prend')} ${counters(count)} au centre.`,
    antes: (who, count) => `${does(who, 'misez', 'mise')} ${counters(count)}.`,
    mayClaim: (who, count) => `${does(who, 'pouvez', 'peut')} réclamer ${counters(count)}.`,
    missed: (who, count) => `${does(who, 'avez', 'a')} raté ${counters(count)}.`,
    covers: (who, card) => `${does(who, 'retournez', 'retourne')} la carte ${card}.`,
    isHelped: (who, card) => `Coup de main\u00a0: ${does(who, 'retournez', 'retourne')} la carte ${card}.`,
    mustTurnBack: (who) => `${does(who, 'devez', 'doit')} remettre une carte à l’endroit.`,
    uncovers: (who, card) => `${does(who, 'remettez', 'remet')} la carte ${card} à l’endroit.`,
    rollsAgain: (who) => `${does(who, 'relancez', 'relance')} donc.`,
    getsDice: (who) => `${does(who, 'prenez', 'prend')} donc les dés.`,
    settled: (count) => `Les autres paient ${chips(count)}.`,
    wins: (seats, pot) => `${winners(seats)}${pot ? ` ${chips(pot)}` : ''}\u00a0!`,
    loses: (who) => `${does(who, 'n’avez', 'n’a')} plus de jetons et ${who.you ? 'perdez' : 'perd'}.`,
    winsSet: (seats) => `${winners(seats)} la série\u00a0!`,
    inRound: (round, ending) => `${round}\u00a0: ${ending}`,
    potSplit: 'Le pot est partagé.',
    nearestWins: (who) =>
      `Égalité, mais à partir du lanceur ${who.you ? 'vous venez' : `${who.name} vient`} en premier.`,

    panels: { log: 'Journal', odds: 'Chances', rules: 'Règles', record: 'Bilan', settings: 'Réglages' },

    chanceToWin: 'Chances de gagner',
    chanceToLose: 'Risque de perdre',
    exact: 'Calcul exact.',
    estimated: 'Approché\u00a0: d’après des parties d’essai.',
    working: 'Calcul en cours…',
    pace: (rolls) => `un de moins tous les ${rolls} jets`,
    trend: 'L’évolution des chances',
    trendOf: (name, from, to) => `${name} de ${from} à ${to}`,
    diceTable: 'Les dés sont-ils honnêtes\u00a0?',
    diceColumns: ['Jet', 'Cas', 'Chance', 'À', 'Sorti', 'Prévu'],
    diceNote: 'Sur une partie courte, même des dés honnêtes s’écartent beaucoup des prévisions.',

    record: {
      games: 'Parties',
      wins: 'Victoires',
      biggestPot: 'Plus gros pot',
      note: 'Vos parties contre l’ordinateur, sur cet appareil.',
      notStored: 'Rien n’est enregistré sur cet appareil\u00a0: ce bilan disparaîtra avec la page.',
      reset: 'Effacer le bilan',
      sure: 'Remettre ce bilan à zéro\u00a0? C’est définitif.',
      keep: 'Garder',
    },
    recordOf: (game) => `Votre bilan\u00a0: ${game}`,
    notCounted: {
      people: 'Cette partie ne compte pas\u00a0: le bilan vaut pour une personne contre l’ordinateur.',
      staged: 'Cette partie ne compte pas\u00a0: la donne, les jetons ou les dés étaient fixés.',
      loaded: 'Cette partie ne compte pas\u00a0: elle vient d’un lien ou d’un code.',
      undone: 'Cette partie ne compte pas\u00a0: un coup a été annulé.',
    },
    tally: 'Victoires à cette table',

    games: {
      'two-dice': [
        'Deux dés',
        'Chaque total de 2 à 12 appartient à quelqu’un. On lance deux dés à tour de rôle. Qui possède le total paie un jeton, peu importe qui a lancé.',
        `Les jetons vont au pot. ${lastChipWins}`,
      ],
      'three-dice': [
        'Trois dés',
        'Chacun possède certaines faces de 1 à 6. On lance trois dés à tour de rôle. Payez un jeton au pot pour chaque dé qui montre une de vos faces, peu importe qui a lancé.',
        lastChipWins,
      ],
      'card-and-dice': [
        'Cartes et dés',
        'Lancez deux dés et retournez votre carte du total (V vaut 11, D vaut 12). Si elle est déjà retournée, le prochain joueur qui la montre encore retourne la sienne. Retournez-les toutes pour gagner le pot\u00a0; les autres paient d’abord un jeton par carte visible.',
        'Un 7 coûte un jeton au lanceur.',
      ],
      counters: [
        'Pions',
        'Chacun possède certaines faces de 1 à 6. On lance deux dés à tour de rôle. Déplacez un pion pour chaque dé qui montre une de vos faces, peu importe qui a lancé.',
        'Les pions passent de votre main à votre coupelle. Rangez-les tous pour gagner.',
      ],
    },
    houseRules: {
      'doubles-pay-double': ['Double mise', 'Un double coûte deux jetons.'],
      'pay-roller': [
        'Payer le lanceur',
        'Les jetons vont au lanceur. Le premier à ne plus en avoir perd, et les autres gagnent.',
      ],
      'keep-seven': ['Avec le sept', 'Le 7 est une carte comme les autres et ne coûte rien.'],
      'seven-turns-back': [
        'Le sept découvre',
        'Sur un 7, remettez à l’endroit la carte de votre choix. Sans carte retournée, il coûte un jeton.',
      ],
      'roll-again': ['Relancer', 'Si vous retournez une de vos cartes, vous relancez.'],
      'helped-rolls': ['Au voisin de lancer', 'Le joueur que votre jet aide lance ensuite.'],
      reverse: ['À l’envers', 'Les pions partent de votre coupelle et en sortent. Videz-la pour gagner.'],
      'pass-the-pot': [
        'Pot tournant',
        'Sur un double, le centre passe dans votre coupelle, puis vous misez à nouveau.',
      ],
      claim: ['Réclamer', 'Appuyez sur «\u00a0À moi\u00a0» avant le jet suivant, sinon vos pions ne bougent pas.'],
      'no-ties': ['Sans égalité', 'Si plusieurs finissaient ensemble, seul gagne le premier à partir du lanceur.'],
      'finish-round': [
        'Finir le tour',
        'On continue jusqu’à ce que tous aient lancé autant de fois. Tous ceux qui ont fini gagnent.',
      ],
    },
    terms: {
      pot: ['Pot', 'Les jetons du milieu, pour qui gagne.'],
      ways: ['Cas', 'Combien des 36 jets donnent un total\u00a0: six pour 7, un pour 12.'],
      blank: ['Face blanche', 'Une face qui n’est à personne.'],
      neighbor: ['Voisin', 'Le prochain joueur à qui votre jet peut servir.'],
      ownPot: ['Coupelle', 'Le petit pot à votre place.'],
      double: ['Double', 'Deux dés identiques.'],
      ante: ['Mise', 'Les pions placés au centre.'],
    },
    eachStartsWith: (amount) => `Chacun commence avec ${amount}.`,
    startWith: (seats) => `Au départ\u00a0: ${seats}.`,
    anteRule: (amount) =>
      `Le centre commence avec ${amount}, comme chaque mise. Ce que vous prenez compte\u00a0: remplissez votre coupelle pour gagner.`,
    sharedWin: 'Ceux qui finissent sur le même jet partagent la victoire.',
    set: (rounds, scoring) =>
      `Le meilleur score après ${number(rounds)} manches remporte la série. Décompte\u00a0: ${scoring}.`,

    settings: {
      variant: 'Jeu',
      seats: 'Places',
      humans: 'Personnes',
      names: 'Noms',
      chips: 'Jetons',
      deal: 'Donne',
      rules: 'Règles maison',
      rounds: 'Manches',
      scoring: 'Décompte',
      who: 'Qui joue\u00a0?',
      addPerson: 'Ajouter une personne',
      addComputer: 'Ajouter un ordinateur',
      first: 'Qui commence',
      apply: 'Lancer cette partie',
    },
    firsts: { random: 'Au hasard', 'highest-roll': 'Meilleur jet' },
    characters: {
      fox: 'Renard',
      bear: 'Ours',
      rabbit: 'Lapin',
      frog: 'Grenouille',
      cat: 'Chat',
      owl: 'Hibou',
      pig: 'Cochon',
      mouse: 'Souris',
    },
    changeCharacter: (character) => `${character}\u00a0: changer de personnage`,
    remove: (name) => `Retirer ${name}`,
    realDice: ['Vrais dés', 'Lancez vos propres dés et touchez leurs faces.'],
    notWith: (rule) => `Ne se joue pas avec «\u00a0${rule}\u00a0».`,
    seat: (seat) => `Place ${seat}`,
    deals: { balanced: 'Équilibrée', random: 'Au hasard', even: 'Égale', draft: 'Au choix' },
    scorings: { wins: 'Manches gagnées', chips: 'Solde de jetons' },
  };
};

addTranslation('fr', french);

export default french;
