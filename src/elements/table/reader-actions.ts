import type { Panel, Speed } from '../../config/choices.js';
import { GameError } from '../../engine/errors.js';
import { VARIANTS } from '../../engine/variants/index.js';
import type { OwnGame } from '../../storage/saved-tables.js';
import { soundHello } from '../../view/effects/sounds.js';
import { bringTableIntoView, revealPanel } from './effects.js';
import type { HelpYourNeighbor } from './help-your-neighbor.js';
import type { Keeping } from './keeping/keeping.js';
import type { Session } from './session.js';
import type { ViewState } from './view-state.js';

/** What a reader's presses act on. */
export interface TableParts {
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

export const pressMainButton = ({ host, session }: TableParts, event: MouseEvent): void => {
  const { director } = session;
  const { action, ready } = director.button;
  if (!ready || !host.isConnected) return;
  switch (action) {
    case 'continue':
      return session.acceptOffer();
    case 'playAgain':
      return session.newGame();
    case 'nextRound':
      return director.nextRound();
    case 'pause':
      director.pause();
      host.autoplay = false;
      return;
    default:
      return director.takeTurn(event.detail ? 'pointer' : 'key');
  }
};

/** Asks first, if a game would be lost. */
export const pressNewGame = ({ session, view }: TableParts): void => {
  if (session.director.isAt('offering')) session.declineOffer();
  else if (session.sitting.isUnderWay) view.set({ prompt: { about: 'newGame' } });
  else session.newGame();
};

export const chooseSpeed = ({ host, keeping }: TableParts, speed: Speed): void => {
  host.speed = speed;
  keeping.slot?.keepChoices({ speed });
};

export const copyLink = async ({ session, keeping, view }: TableParts): Promise<void> => {
  const url = keeping.place.linkTo(session.sitting.code);
  try {
    await navigator.clipboard.writeText(url);
    view.set({ linkCopied: true });
  } catch {
    // Plain HTTP has no clipboard, and a frame may be refused it.
    view.set({ prompt: { about: 'link', url } });
  }
};

export const chooseSound = ({ host, keeping }: TableParts, sound: boolean): void => {
  host.sound = sound ? 'on' : 'off';
  keeping.slot?.keepChoices({ sound });
  if (sound) soundHello();
};

export const chooseUntimed = ({ session, keeping }: TableParts, untimed: boolean): void => {
  session.setUntimed(untimed);
  keeping.slot?.keepChoices({ untimed });
};

export const isFullScreen = ({ host }: TableParts): boolean => !!host.shadowRoot?.fullscreenElement;

export const toggleFullScreen = (parts: TableParts): void => {
  const { ownerDocument, renderRoot } = parts.host;
  const change = isFullScreen(parts)
    ? ownerDocument.exitFullscreen()
    : renderRoot.querySelector('.frame')?.requestFullscreen();
  // The browser may refuse, and the table then stays as it is.
  change?.catch(() => {});
};

export const enterFace = ({ session, view }: TableParts, face: number): void => {
  const entered = [...(view.values.entered ?? []), face];
  const isWhole = entered.length === VARIANTS[session.sitting.game.variant].diceCount;
  view.set({ entered: isWhole ? [] : entered });
  if (isWhole) session.director.enterThrow(entered);
};

/** Takes back the last tap: a die that was entered, or else a whole move. */
export const pressUndo = ({ host, view }: TableParts): void => {
  const { entered = [] } = view.values;
  if (entered.length) view.set({ entered: entered.slice(0, -1) });
  else tryMove(host.undo());
};

export const startOwnGame = async ({ host, session, view }: TableParts, own: OwnGame): Promise<void> => {
  view.set({ draft: undefined, open: 'none' });
  session.startOwnGame(own);
  await host.updateComplete;
  bringTableIntoView(host.renderRoot as ShadowRoot);
};

export const openPanel = async ({ host, view }: TableParts, open: Panel | 'none'): Promise<void> => {
  view.set({ open, asksToReset: false });
  await host.updateComplete;
  revealPanel(host.renderRoot as ShadowRoot);
};

export const askLastName = async ({ host }: TableParts): Promise<void> => {
  await host.updateComplete;
  host.renderRoot.querySelector<HTMLElement>('.player:last-child input')?.focus();
};
