// A game as the reader puts it together in Settings, and the set-up that comes of it.
import { isSameJson } from '../engine/lists.js';
import { DEFAULT_NAMES, checkOptions, distinctNames, fillNames, hasEvenChips } from '../engine/setup.js';
import type { Setup } from '../engine/types.js';
import { VARIANTS } from '../engine/variants/index.js';
import type { Cast, Character } from './cast.js';

export interface OwnGame {
  setup: Setup;
  cast: Cast;
  realDice: boolean;
}

export interface FormPlayer {
  /** Blank for a default. */
  name: string;
  defaultName?: string;
  /** Whose row it was when the form was filled in. A player who was added since has none. */
  was?: string;
  isPerson: boolean;
  character: Character;
}

export interface SettingsForm {
  players: readonly FormPlayer[];
  /** Its own players and chips are ignored, and `first` counts among these players. */
  setup: Setup;
  /** Undefined for the game's usual number. */
  chips: number | undefined;
  realDice: boolean;
}

export const formOf = ({ setup, cast, realDice }: OwnGame): SettingsForm => {
  const [chips] = setup.chips;
  const playerAt = (name: string, seat: number): FormPlayer => {
    const isDefault = DEFAULT_NAMES.includes(name) && !cast.typed.includes(name);
    const names = isDefault ? { name: '', defaultName: name } : { name };
    return {
      ...names,
      was: distinctNames(setup.players)[seat],
      isPerson: seat < setup.humans,
      character: cast.characters[seat],
    };
  };
  return {
    players: setup.players.map(playerAt),
    setup,
    chips: hasEvenChips(setup) && chips !== VARIANTS[setup.variant].defaultChips ? chips : undefined,
    realDice,
  };
};

/** The engine seats people first. */
export const inSeatOrder = ({ players }: SettingsForm): FormPlayer[] =>
  [...players].sort((a, b) => Number(b.isPerson) - Number(a.isPerson));

/** A staged position would not fit another game, so it is left out. */
export const ownGameOf = (form: SettingsForm): OwnGame => {
  const seated = inSeatOrder(form);
  const typed = seated.map(({ name }) => name.trim()).filter(Boolean);
  // A default name stays with its player as others come and go, unless somebody has typed it.
  const names = seated.map(
    ({ name, defaultName = '' }) => name.trim() || (typed.includes(defaultName) ? '' : defaultName),
  );
  const { first } = form.setup;
  const setup = checkOptions({
    ...form.setup,
    players: fillNames(names, names.length),
    humans: seated.filter(({ isPerson }) => isPerson).length,
    chips: form.chips,
    first: typeof first === 'number' ? seated.indexOf(form.players[first]) : first,
    hands: null,
    pot: 0,
  });
  const cast: Cast = { characters: seated.map(({ character }) => character), typed };
  return { setup, cast, realDice: form.realDice };
};

/** The form's names and characters, given to the table's players whose rows they are in. Nothing if none differs. */
export const correctionIn = (form: SettingsForm, table: OwnGame): { game: OwnGame; form: SettingsForm } | undefined => {
  const unedited = formOf(table);
  const rows = unedited.players.map((player) => form.players.find(({ was }) => was === player.was) ?? player);
  const players = unedited.players.map((player, seat) => ({ ...rows[seat], isPerson: player.isPerson }));
  const [before, after] = [unedited, { ...unedited, players }].map(ownGameOf);
  const looksOf = ({ setup, cast }: OwnGame): unknown => [setup.players, cast.characters];
  if (isSameJson(looksOf(before), looksOf(after))) return undefined;
  const names = distinctNames(after.setup.players);
  return {
    game: { setup: { ...table.setup, players: after.setup.players }, cast: after.cast, realDice: table.realDice },
    form: { ...form, players: form.players.map((row) => ({ ...row, was: names[rows.indexOf(row)] })) },
  };
};
