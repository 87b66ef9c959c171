import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { stepOfSlot } from '../../config/hints.js';
import type { Match } from '../../engine/match/types.js';
import { TableMatch } from '../../game/table-match.js';
import { describeEnding } from '../../text/moves.js';
import { withShortNames } from '../../text/names.js';
import { paragraph } from '../shared/text.js';
import type { TableProps } from '../table/props.js';

/** An author's caption takes the place of the move's sentence, but not of who won. */
const endingView = (table: TableProps, wholeMatch: Match, step: number): TemplateResult | typeof nothing => {
  const { game, history } = TableMatch.ofFigure(wholeMatch, step);
  const ending = describeEnding({ ...withShortNames(table), game }, history.latest).join(table.messages.sentenceGap);
  return ending ? paragraph(ending, 'ending strong') : nothing;
};

/** The author's other captions are there unseen, so that the tallest sets the height. */
export const figureCaptionsView = (table: TableProps, ownCaption: TemplateResult): TemplateResult => {
  const { match, frame, messages } = table;
  const { wholeMatch, steps = 0 } = match;
  const captioned = [...new Set(frame.slots)].flatMap((slot) => stepOfSlot(slot) ?? []).filter((step) => step <= steps);
  // A later round's opening shares its number with the move before it, whose caption that is.
  const shown = match.isAtLaterDeal ? undefined : match.step;
  const captionView = (step: number): TemplateResult =>
    html`<div class=${step === shown ? 'shown' : 'held'}>
      <slot name="step-${step}"></slot
      >${guard([wholeMatch, step, messages], () => wholeMatch && endingView(table, wholeMatch, step))}
    </div>`;
  return html`<div class="captions">
    ${captioned.some((step) => step === shown) ? nothing : html`<div class="shown">${ownCaption}</div>`}
    ${captioned.map(captionView)}
  </div>`;
};
