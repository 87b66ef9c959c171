import { announceMove, announceStep, say } from '../../view/effects/announcer.js';
import { playMotion } from '../../view/effects/motion.js';
import { soundMove, soundRattle } from '../../view/effects/sounds.js';
import type { Scene } from '../../view/table/scene.js';
import { FocusKeeper, mainControlIn } from '../shared/focus-keeper.js';

/** What a template cannot do: keep the focus, and mark each change once, in motion, sound and speech. */
export class Effects {
  readonly #focus = new FocusKeeper();
  #shown: Scene | undefined;
  #latest: unknown;
  #stopMotion: (() => void) | undefined;

  beforeRender(root: ShadowRoot): void {
    this.#focus.note(root);
  }

  afterRender(root: ShadowRoot, scene: Scene): void {
    const before = this.#shown;
    const { board, tools, beat } = scene;
    const hasMoved = board.past.latest !== this.#latest;
    this.#shown = scene;
    this.#latest = board.past.latest;
    this.#focus.restore(root);
    if (!before) return;

    if (hasMoved) this.#markMove(root, scene);
    if (board.tumbling && !before.board.tumbling && tools.sound === 'on' && beat) soundRattle(beat);
    if (tools.linkCopied && !before.tools.linkCopied) say(root, board.messages.linkCopied);
    if (board.entered.length > before.board.entered.length)
      say(root, board.messages.whichFace(board.formats.number(board.entered.length + 1)));
    if (scene.prompt && scene.prompt.about !== before.prompt?.about)
      root.querySelector<HTMLElement>('.prompt :is(input, button)')?.focus();
  }

  #markMove(root: ShadowRoot, { board, tools, beat, stepper }: Scene): void {
    const { past, game } = board;
    this.#stopMotion?.();
    this.#stopMotion = past.isLive && beat ? playMotion(root, board, beat) : undefined;
    if (past.isLive && tools.sound === 'on') soundMove(past.latest.events, beat);
    if (stepper) announceStep(root);
    else announceMove(root, board, tools.autoplay || !game.setup.humans);
  }
}

/** For a game that was started from further down the page. */
export const bringTableIntoView = (root: ShadowRoot): void => {
  root.querySelector('.play')?.scrollIntoView({ block: 'nearest' });
  mainControlIn(root)?.focus({ preventScroll: true });
};

/** A panel that opens wholly below the fold would seem not to have opened. */
export const revealPanel = (root: ShadowRoot): void => {
  const top = root.querySelector('.panel')?.getBoundingClientRect().top ?? 0;
  if (top > innerHeight * 0.9) root.querySelector('.tabs')?.scrollIntoView({ block: 'center' });
};
