import { isSameJson } from '../../engine/lists.js';
import type { GameConfig } from '../../config/game-config.js';
import type { Session } from './session.js';
import { Sitting } from '../../game/sitting.js';

/** A figure keeps its deal when only its step changes. */
const firstSittingOf = (gameConfig: GameConfig, session: Session | undefined): Sitting => {
  const { step } = gameConfig;
  const script = session?.sitting.script;
  const isSameFigure = isSameJson(gameConfig, { ...session?.gameConfig, step });
  return script && step !== undefined && isSameFigure ? Sitting.ofFigure(script, step) : Sitting.open(gameConfig);
};

/** The match that a changed set-up will start. It is dealt once, so that what a page has read of it stays true. */
export class Upcoming {
  #dealt: { gameConfig: GameConfig; sitting: Sitting } | undefined;

  sittingFor(gameConfig: GameConfig, session: Session | undefined): Sitting {
    if (session && isSameJson(gameConfig, session.gameConfig)) return session.sitting;
    if (!this.#dealt || !isSameJson(gameConfig, this.#dealt.gameConfig)) {
      this.#dealt = { gameConfig, sitting: firstSittingOf(gameConfig, session) };
    }
    return this.#dealt.sitting;
  }

  forget(): void {
    this.#dealt = undefined;
  }
}
