// Between the Settings panel's draft and a game of the reader's own.
import type { Cast } from '../../config/cast.js';
import { DEFAULT_NAMES, checkOptions, fillNames, hasEvenChips } from '../../engine/setup.js';
import { VARIANTS } from '../../engine/variants/index.js';
import type { Language } from '../../text/language.js';
import type { OwnGame } from '../../storage/saved-tables.js';
import { seatsOf } from '../../text/names.js';
import type { Draft, DraftPlayer, Seating } from '../../view/panels/settings/draft.js';

export const draftOf = ({ setup, cast, realDice }: OwnGame): Draft => {
  const [chips] = setup.chips;
  const playerAt = (name: string, seat: number): DraftPlayer => {
    const isDefault = DEFAULT_NAMES.includes(name) && !cast.typed.includes(name);
    const names = isDefault ? { name: '', defaultName: name } : { name };
    return { ...names, isPerson: seat < setup.humans, character: cast.characters[seat] };
  };
  return {
    players: setup.players.map(playerAt),
    setup,
    chips: hasEvenChips(setup) && chips !== VARIANTS[setup.variant].defaultChips ? chips : undefined,
    realDice,
  };
};

/** The engine seats people first. */
const inSeatOrder = ({ players }: Draft): DraftPlayer[] =>
  [...players].sort((a, b) => Number(b.isPerson) - Number(a.isPerson));

/** A staged position would not fit another game, so it is left out. */
export const ownGameOf = (draft: Draft): OwnGame => {
  const seated = inSeatOrder(draft);
  const typed = seated.map(({ name }) => name.trim()).filter(Boolean);
  // A default name stays with its player as others come and go, unless somebody has typed it.
  const names = seated.map(
    ({ name, defaultName = '' }) => name.trim() || (typed.includes(defaultName) ? '' : defaultName),
  );
  const { first } = draft.setup;
  const setup = checkOptions({
    ...draft.setup,
    players: fillNames(names, names.length),
    humans: seated.filter(({ isPerson }) => isPerson).length,
    chips: draft.chips,
    first: typeof first === 'number' ? seated.indexOf(draft.players[first]) : first,
    hands: null,
    pot: 0,
  });
  const cast: Cast = { characters: seated.map(({ character }) => character), typed };
  return { setup, cast, realDice: draft.realDice };
};

/** Where each of the draft's players will sit, and what the table will call them. */
export const seatingOf = (draft: Draft, language: Language): Seating[] => {
  const { setup, cast } = ownGameOf(draft);
  const seats = seatsOf(language, setup, cast);
  const seated = inSeatOrder(draft);
  return draft.players.map((player) => seated.indexOf(player)).map((seat) => ({ seat, name: seats[seat].name }));
};
