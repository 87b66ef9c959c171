import type { Cast } from '../../config/cast.js';
import type { Mode } from '../../config/choices.js';
import { clone, isSameJson } from '../../engine/lists.js';
import { hasEvenChips } from '../../engine/setup.js';
import { readConfig, type Config } from '../../config/table-config.js';
import { GAME_ATTRIBUTES, type GameConfig } from '../../config/game-config.js';
import type { PageValues, Texts } from './page-values.js';

const gameTexts = (texts: Texts): unknown[] => GAME_ATTRIBUTES.map((name) => texts[name]);

/** The config that the element's values mean, worked out once for each change. */
export class ConfigSource {
  readonly #values: PageValues;
  #latest: { texts: Texts; config: Config } | undefined;
  /** It stands until the page changes a set-up attribute. */
  #chosen: { texts: Texts; gameConfig: GameConfig; cast: Cast } | undefined;

  constructor(values: PageValues) {
    this.#values = values;
  }

  get config(): Config {
    const { texts } = this.#values;
    if (this.#latest?.texts !== texts) this.#latest = { texts, config: this.#read(texts) };
    return this.#latest.config;
  }

  /** Takes the reader's own game as it is. The properties then show it, for the page to read. */
  choose(gameConfig: GameConfig, cast: Cast, mode: Mode): void {
    const { chips, ...setup } = gameConfig.setup;
    this.#values.show({
      ...clone(setup),
      chips: hasEvenChips(gameConfig.setup) ? chips[0] : [...chips],
      dice: null,
      game: null,
      step: null,
      mode,
    });
    this.#chosen = { texts: this.#values.texts, gameConfig, cast };
  }

  #read(texts: Texts): Config {
    const first = this.#values.get('first');
    const chosen = this.#chosen;
    const stands = chosen && isSameJson(gameTexts(chosen.texts), gameTexts(texts));
    return readConfig(texts, {
      firstSeat: typeof first === 'number' ? first : undefined,
      chosen: stands ? { gameConfig: chosen.gameConfig, cast: chosen.cast } : undefined,
    });
  }
}
