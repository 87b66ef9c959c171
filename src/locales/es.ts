// Spanish. Model-written, and not yet read by a native speaker.
import type { Translation, Who } from '../i18n/messages.js';
import { addTranslation } from '../i18n/registry.js';

/** Regular in the present tense: "Tú pagas", "Ana paga". */
const agree = (who: Who, verb: string): string => (who.you ? `${verb}s` : verb);
const does = (who: Who, verb: string): string => `${who.name} ${agree(who, verb)}`;

const spanish: Translation = ({ list, number, plural }) => {
  const chips = (count: number): string => plural(count, { one: 'una ficha', other: '# fichas' });
  const counted = (count: number): string => plural(count, { one: '# ficha', other: '# fichas' });
  const winners = (seats: Who[]): string =>
    seats.length > 1 ? `${list(seats.map((who) => who.name))} ganan` : does(seats[0], 'gana');
  const lastChipWins = 'Si pagas tu última ficha, el bote es tuyo.';

  return {
    title: 'Ayuda a tu vecino',
    you: 'Tú',
    ignored: (attribute) => `Se ha ignorado ${attribute}:`,

    roll: 'Tirar',
    start: 'Empezar',
    pause: 'Pausa',
    playAgain: 'Otra partida',
    nextRound: 'Siguiente ronda',
    pick: (picked) => `Elegir ${picked}`,
    claim: '¡Mía!',
    speed: 'Velocidad',
    speeds: { slow: 'Lenta', normal: 'Normal', fast: 'Rápida', instant: 'Máxima' },
    autoplay: 'Automático',
    turnOf: (who) => (who.you ? 'Te toca' : `Turno de ${who.name}`),

    unfinished: 'Dejaste aquí una partida sin terminar.',
    continue: 'Continuar',
    newGame: 'Nueva partida',
    giveUp: '¿Abandonar esta partida?',
    keepPlaying: 'Seguir jugando',
    copyLink: 'Copiar enlace',
    link: 'Enlace a esta partida',
    linkCopied: 'Enlace copiado.',
    copyThisLink: 'Copia este enlace.',
    close: 'Cerrar',

    person: 'Persona',
    computer: 'Ordenador',
    pot: 'Bote',
    centre: 'Centro',
    inHand: 'En la mano',
    perRoll: 'por tiro',
    lastOne: '¡La última!',
    owns: (numbers) => `Tiene ${numbers}`,
    shows: (cards) => `Muestra ${cards}`,
    courtCards: ['J', 'Q'],
    chips: counted,
    counters: counted,
    ways: (count) => plural(count, { one: '# vía', other: '# vías' }),
    round: (round, rounds) => `Ronda ${round} de ${rounds}`,
    score: 'Puntos',
    left: 'Quedan',
    standings: 'Clasificación',

    goals: {
      payAll: 'Quédate sin fichas para ganar.',
      keepChips: 'No te quedes sin fichas.',
      coverAll: 'Voltea todas tus cartas para ganar.',
      potAll: 'Guarda todas tus fichas para ganar.',
      emptyPot: 'Vacía tu cuenco para ganar.',
    },
    drafting: 'Se eligen números por turnos. Cuantas más vías, mejor.',
    picked: (who, picked) => `${does(who, 'elige')} el ${picked}.`,
    dealt: (hands) => `Reparto: ${hands}.`,
    rollOff: (throws) => `Tirada inicial: ${throws}.`,
    goesFirst: (who) => `${does(who, 'empieza')}.`,
    rolled: (who, numbers) => `${does(who, 'saca')} ${numbers}.`,
    nothing: 'No pasa nada.',
    ownsAndPays: (who, owned, count) => `${does(who, 'tiene')} el ${owned} y ${agree(who, 'paga')} ${chips(count)}.`,
    paysRoller: (who, owned, count, roller) =>
      `${does(who, 'tiene')} el ${owned} y ${roller.you ? `te paga ${chips(count)}` : `${agree(who, 'paga')} ${chips(count)} a ${roller.name}`}.`,
    pays: (who, count) => `${does(who, 'paga')} ${chips(count)}.`,
    pots: (who, count) => `${does(who, 'guarda')} ${chips(count)}.`,
    unpots: (who, count) => `${does(who, 'retira')} ${chips(count)}.`,
    takes: (who, count) => `${does(who, 'toma')} ${chips(count)} del centro.`,
    antes: (who, count) => `${does(who, 'pone')} ${chips(count)} en el centro.`,
    mayClaim: (who, count) => `${does(who, 'puede')} reclamar ${chips(count)}.`,
    missed: (who, count) => `${does(who, 'deja')} pasar ${chips(count)}.`,
    covers: (who, card) => `${does(who, 'voltea')} la carta ${card}.`,
    isHelped: (who, card) => `Eso ayuda: ${does(who, 'voltea')} la carta ${card}.`,
    mustTurnBack: (who) => `${does(who, 'debe')} destapar una carta.`,
    uncovers: (who, card) => `${does(who, 'destapa')} la carta ${card}.`,
    rollsAgain: (who) => `Por eso ${agree(who, 'tira')} otra vez.`,
    getsDice: (who) => `Por eso ${agree(who, 'recibe')} los dados.`,
    settled: (count) => `Los demás pagan ${chips(count)}.`,
    wins: (seats, pot) => `¡${winners(seats)}${pot ? ` el bote de ${counted(pot)}` : ''}!`,
    loses: (who) => `${who.name} ${who.you ? 'te quedas' : 'se queda'} sin fichas y ${agree(who, 'pierde')}.`,
    winsSet: (seats) => `¡${winners(seats)} la serie!`,

    panels: { log: 'Jugadas', odds: 'Probab.', rules: 'Reglas', record: 'Récord', settings: 'Ajustes' },

    chanceToWin: 'Probabilidad de ganar',
    chanceToLose: 'Probabilidad de perder',
    exact: 'Cálculo exacto.',
    estimated: 'Aproximada: según muchas partidas de prueba.',
    working: 'Calculando…',
    pace: (rolls) => `suelta una cada ${rolls} tiros`,
    trend: 'Cómo han cambiado las probabilidades',
    trendOf: (name, from, to) => `${name} de ${from} a ${to}`,
    diceTable: '¿Son justos los dados?',
    diceColumns: ['Tiro', 'Vías', 'Prob.', 'De', 'Salió', 'Previsto'],
    diceNote: 'En una partida corta, hasta unos dados justos se alejan mucho de lo previsto.',

    record: {
      games: 'Partidas',
      wins: 'Victorias',
      biggestPot: 'Mayor bote',
      note: 'Tus partidas contra el ordenador, en este dispositivo.',
      notStored: 'No se guarda nada en este dispositivo: el récord se pierde al salir.',
      reset: 'Borrar el récord',
      sure: '¿Poner este récord a cero? No se puede deshacer.',
      keep: 'Conservar',
    },
    recordOf: (game) => `Tu récord: ${game}`,
    notCounted: {
      people: 'Esta partida no cuenta: el récord es de una persona contra el ordenador.',
      staged: 'Esta partida no cuenta: el reparto, las fichas o los dados estaban fijados.',
      loaded: 'Esta partida no cuenta: viene de un enlace o un código.',
      undone: 'Esta partida no cuenta: se deshizo una jugada.',
    },
    tally: 'Victorias en esta mesa',

    games: {
      'two-dice': [
        'Dos dados',
        'Cada suma del 2 al 12 tiene un dueño. Se tiran dos dados por turnos. El dueño de la suma paga una ficha, tire quien tire.',
        `Las fichas van al bote. ${lastChipWins}`,
      ],
      'three-dice': [
        'Tres dados',
        'Cada cual tiene algunas de las caras del 1 al 6. Se tiran tres dados por turnos. Paga una ficha al bote por cada dado que muestre una cara tuya, tire quien tire.',
        lastChipWins,
      ],
      'card-and-dice': [
        'Cartas y dados',
        'Tira dos dados y voltea tu carta de esa suma (J es 11, Q es 12). Si ya está boca abajo, la voltea el siguiente jugador que aún la muestre. Voltea todas para ganar el bote; antes, los demás pagan una ficha por cada carta que muestren.',
        'Sacar un 7 cuesta una ficha.',
      ],
      counters: [
        'Fichas',
        'Cada cual tiene algunas de las caras del 1 al 6. Se tiran dos dados por turnos. Mueve una ficha por cada dado que muestre una cara tuya, tire quien tire.',
        'Las fichas pasan de tu mano a tu cuenco. Guárdalas todas para ganar.',
      ],
    },
    houseRules: {
      'doubles-pay-double': ['Dobles pagan doble', 'Un doble cuesta dos fichas.'],
      'pay-roller': [
        'Pagar a quien tira',
        'Las fichas son para quien tira. Pierde el primero que se queda sin ellas, y ganan los demás.',
      ],
      'keep-seven': ['Con el siete', 'El 7 es una carta más y no cuesta nada.'],
      'seven-turns-back': [
        'El siete destapa',
        'Con un 7 destapas la carta tuya que elijas. Si no tienes ninguna boca abajo, cuesta una ficha.',
      ],
      'roll-again': ['Tirar otra vez', 'Si volteas una carta tuya, tiras otra vez.'],
      'helped-rolls': ['Tira el vecino', 'El jugador al que ayuda tu tiro es el siguiente en tirar.'],
      reverse: ['Al revés', 'Las fichas empiezan en tu cuenco y van saliendo. Vacíalo para ganar.'],
      'pass-the-pot': ['Pasa el bote', 'Con un doble, el centro pasa a tu cuenco; después pones una nueva apuesta.'],
      claim: ['Reclamar', 'Pulsa «¡Mía!» antes del siguiente tiro, o tus fichas no se mueven.'],
      'no-ties': ['Sin empates', 'Si varios fueran a terminar a la vez, gana solo el primero desde quien tira.'],
      'finish-round': [
        'Acabar la vuelta',
        'Se sigue hasta que todos hayan tirado las mismas veces. Ganan quienes hayan terminado.',
      ],
    },
    terms: {
      pot: ['Bote', 'Las fichas del centro, para quien gane.'],
      ways: ['Vías', 'Cuántos de los 36 tiros dan una suma: seis el 7, uno el 12.'],
      blank: ['En blanco', 'Una cara que no es de nadie.'],
      neighbor: ['Vecino', 'El siguiente jugador al que le sirve tu tiro.'],
      ownPot: ['Cuenco propio', 'El cuenco de tu asiento.'],
      double: ['Doble', 'Los dos dados iguales.'],
      ante: ['Apuesta', 'Fichas que se ponen en el centro.'],
    },
    sharedWin: 'Quienes terminan en el mismo tiro comparten la victoria.',
    set: (rounds, scoring) =>
      `La mejor puntuación tras ${number(rounds)} rondas gana la serie. Puntuación: ${scoring}.`,

    settings: {
      variant: 'Juego',
      seats: 'Asientos',
      humans: 'Personas',
      names: 'Nombres',
      chips: 'Fichas',
      deal: 'Reparto',
      rules: 'Reglas de la casa',
      rounds: 'Rondas',
      scoring: 'Puntuación',
      apply: 'Empezar esta partida',
    },
    seat: (seat) => `Asiento ${seat}`,
    deals: { balanced: 'Equilibrado', random: 'Al azar', even: 'Parejo', draft: 'A elegir' },
    scorings: { wins: 'Rondas ganadas', chips: 'Saldo de fichas' },
  };
};

addTranslation('es', spanish);

export default spanish;
