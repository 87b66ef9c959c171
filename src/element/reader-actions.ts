import type { Speed } from '../choices.js';
import { GameError } from '../engine/errors.js';
import type { HelpYourNeighbor } from './help-your-neighbor.js';
import type { Keeping } from './keeping/keeping.js';
import type { Session } from './session.js';
import type { ViewState } from './view-state.js';

/** What a reader's presses act on. */
export interface Reach {
  host: HelpYourNeighbor;
  session: Session;
  keeping: Keeping;
  view: ViewState;
}

/** A press that comes too late, or too early, is no error. Anything else is. */
export const tryMove = (move: Promise<void>): void =>
  void move.catch((error: unknown) => {
    const isUntimely = error instanceof GameError || (error instanceof DOMException && error.name === 'AbortError');
    if (!isUntimely) throw error;
  });

export const pressMainButton = ({ host, session }: Reach): void => {
  const { director } = session;
  const { action, ready } = director.button;
  if (!ready || !host.isConnected) return;
  switch (action) {
    case 'continue':
      return session.acceptOffer();
    case 'playAgain':
      return host.newGame();
    case 'nextRound':
      return director.nextRound();
    case 'pause':
      director.pause();
      host.autoplay = false;
      return;
    default:
      return director.takeTurn();
  }
};

/** Asks first, if a game would be lost. */
export const pressNewGame = ({ host, session, view }: Reach): void => {
  if (session.director.isAt('offering')) session.declineOffer();
  else if (session.sitting.isUnderWay) view.set({ prompt: { about: 'newGame' } });
  else host.newGame();
};

export const chooseSpeed = ({ host, keeping }: Reach, speed: Speed): void => {
  host.speed = speed;
  keeping.slot?.keepChoices({ speed });
};

export const copyLink = async ({ session, keeping, view }: Reach): Promise<void> => {
  const url = keeping.place.linkTo(session.sitting.code);
  try {
    await navigator.clipboard.writeText(url);
    view.set({ prompt: { about: 'link', url, copied: true } });
  } catch {
    // Plain HTTP has no clipboard, and a frame may be refused it.
    view.set({ prompt: { about: 'link', url, copied: false } });
  }
};
