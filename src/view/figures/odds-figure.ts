import type { TemplateResult } from 'lit';
import type { DealOdds, HandKinds } from '../../engine/odds/deal-odds.js';
import type { Setup } from '../../engine/types.js';
import type { SetupContext } from '../../text/names.js';
import { lengthText } from '../../text/odds/lengths.js';
import { winsText } from '../../text/odds/wins.js';
import { lengthFigure, winsFigure } from './figure.js';
import { handsFigure, type HandEditor } from './hands.js';
import { trialsFigure, type TrialRunner } from './trials.js';
import { waysFigure } from './ways.js';

/** What the odds element shows, with what that kind of figure keeps between renders. */
export type Figure = { setup: Setup } & (
  | { show: 'ways' | 'length' }
  | { show: 'wins'; kinds: HandKinds }
  | { show: 'hands'; editor: HandEditor }
  | { show: 'trials'; trials: TrialRunner }
);

export const oddsFigureView = (
  context: SetupContext,
  figure: Figure,
  odds: DealOdds | undefined,
  isEditable: boolean,
): TemplateResult => {
  switch (figure.show) {
    case 'ways':
      return waysFigure(context);
    case 'length':
      return lengthFigure(context, lengthText(context, odds));
    case 'wins':
      return winsFigure(winsText(context, figure.kinds, odds));
    case 'hands': {
      const { hands, deal } = figure.editor;
      return handsFigure({ ...context, hands, isDeal: !!deal, odds, editor: isEditable ? figure.editor : undefined });
    }
    case 'trials':
      return trialsFigure(context, figure.trials, odds);
  }
};
