// Between the Settings panel's draft and a game of the reader's own.
import type { Cast } from '../cast.js';
import { checkOptions, fillNames } from '../engine/setup.js';
import type { Setup } from '../engine/types.js';
import { VARIANTS } from '../engine/variants/index.js';
import type { Language } from '../i18n/language.js';
import type { OwnGame } from '../storage/saved-tables.js';
import { seatsOf } from '../view/names.js';
import type { Draft, DraftPlayer } from '../view/panels/settings/draft.js';

export const draftOf = ({ setup, cast, realDice }: OwnGame): Draft => {
  const defaults = fillNames([], setup.players.length);
  const isDefault = (name: string, seat: number): boolean => name === defaults[seat] && !cast.typed.includes(name);
  const [chips] = setup.chips;
  const isChosen = new Set(setup.chips).size === 1 && chips !== VARIANTS[setup.variant].defaultChips;
  return {
    players: setup.players.map((name, seat) => ({
      name: isDefault(name, seat) ? '' : name,
      isPerson: seat < setup.humans,
      character: cast.characters[seat],
    })),
    setup,
    chips: isChosen ? chips : undefined,
    realDice,
  };
};

/** The engine seats people first. */
const seatingOf = ({ players }: Draft): DraftPlayer[] =>
  [...players].sort((a, b) => Number(b.isPerson) - Number(a.isPerson));

/** A staged position would not fit another game, so it is left out. */
export const ownGameOf = (draft: Draft): OwnGame => {
  const seating = seatingOf(draft);
  const typed = seating.map(({ name }) => name.trim());
  const { first } = draft.setup;
  const setup: Setup = checkOptions({
    ...draft.setup,
    players: fillNames(typed, seating.length),
    humans: seating.filter(({ isPerson }) => isPerson).length,
    chips: draft.chips,
    first: typeof first === 'number' ? seating.indexOf(draft.players[first]) : first,
    hands: null,
    pot: 0,
  });
  const cast: Cast = { characters: seating.map(({ character }) => character), typed: typed.filter(Boolean) };
  return { setup, cast, realDice: draft.realDice };
};

/** What the table will call each of the draft's players. */
export const namesIn = (draft: Draft, language: Language): string[] => {
  const { setup, cast } = ownGameOf(draft);
  const seats = seatsOf(language, setup, cast);
  const seating = seatingOf(draft);
  return draft.players.map((player) => seats[seating.indexOf(player)].name);
};
