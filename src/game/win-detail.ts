import type { Mode } from '../config/choices.js';
import type { WinDetail } from '../engine/events.js';
import type { VariantName } from '../engine/variants/index.js';
import type { TableMatch } from './table-match.js';

/** The engine's win, with what a page's scoreboard needs to know besides. */
export interface TableWinDetail extends WinDetail {
  /** It names this game and round, across undo, Back and Continue. A later win with the same id replaces this one. */
  id: string;
  variant: VariantName;
  mode: Mode;
  winners: (WinDetail['winners'][number] & { human: boolean })[];
}

export const tableWinOf = (win: WinDetail, { roundId, game }: TableMatch, mode: Mode): TableWinDetail => ({
  ...win,
  id: roundId,
  variant: game.variant,
  mode,
  winners: win.winners.map((winner) => ({ ...winner, human: winner.seat < game.setup.humans })),
});
