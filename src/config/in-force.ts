// The set-up in force: the author's attributes, under whatever the reader or a link has chosen since.
import { clone } from '../engine/lists.js';
import { hasEvenChips } from '../engine/setup.js';
import type { Cast } from './cast.js';
import type { Mode, Speed } from './choices.js';
import { GAME_ATTRIBUTES, type GameConfig } from './game-config.js';
import { readConfig, type Config } from './table-config.js';
import { toText, type Texts } from './texts.js';

/** What the reader has set with the table's own controls. */
export interface ReaderSettings {
  speed?: Speed;
  sound?: 'on' | 'off';
  autoplay?: boolean;
  /** No time limit on claims. */
  untimed?: boolean;
}

/** A game in place of the author's: one that the reader made in Settings, or one that a link brought. */
export interface ChosenGame {
  gameConfig: GameConfig;
  cast: Cast;
  /** With none, the author's stands. */
  mode?: Mode;
  /** The reader made it. */
  isOwn: boolean;
}

export interface ConfigSources {
  author: Texts;
  /** Stands in for the text of `first`, where a script gave that property a seat's index. */
  firstSeat?: number;
  reader: ReaderSettings;
  chosen?: ChosenGame;
  /** The attributes that the page has changed since the game was chosen. They stand over it. */
  changedSince: readonly string[];
}

export interface ConfigInForce extends Config {
  untimed: boolean;
  isOwnGame: boolean;
  /** Neither the reader nor a link has chosen another. */
  isPagesGame: boolean;
  /** What the attributes alone would play. */
  authors: Pick<Config, 'gameConfig' | 'cast' | 'mode'>;
  /** By attribute, the values that stand over the author's. The element's properties give these. */
  overrides: Readonly<Record<string, unknown>>;
}

const attributesOf = ({ gameConfig: { setup }, mode }: ChosenGame): Record<string, unknown> => ({
  ...clone(setup),
  chips: hasEvenChips(setup) ? setup.chips[0] : [...setup.chips],
  dice: null,
  game: null,
  step: null,
  ...(mode && { mode }),
});

export const configInForce = (sources: ConfigSources): ConfigInForce => {
  const { author, firstSeat, reader, changedSince } = sources;
  const read = (overrides: Record<string, unknown>, whole?: ChosenGame): Config => {
    const texts = Object.fromEntries(Object.entries(overrides).map(([name, value]) => [name, toText(value)]));
    const first = 'first' in overrides ? overrides.first : firstSeat;
    return readConfig(
      { ...author, ...texts },
      { firstSeat: typeof first === 'number' ? first : undefined, chosen: whole },
    );
  };
  const authors = read({ ...reader });
  const common = { untimed: !!reader.untimed, authors };

  // A page that turns the table into a figure means its own example, which is the same for every reader.
  const chosen = authors.mode === 'figure' && changedSince.includes('mode') ? undefined : sources.chosen;
  if (!chosen) return { ...authors, ...common, isOwnGame: false, isPagesGame: true, overrides: { ...reader } };

  const standing = Object.entries(attributesOf(chosen)).filter(([name]) => !changedSince.includes(name));
  const overrides = { ...Object.fromEntries(standing), ...reader };
  const whole = GAME_ATTRIBUTES.some((name) => changedSince.includes(name)) ? undefined : chosen;
  return { ...read(overrides, whole), ...common, isOwnGame: !!whole?.isOwn, isPagesGame: false, overrides };
};
