import { html, nothing, type TemplateResult } from 'lit';
import type { Exclusion } from '../../config/choices.js';
import { hasPotToWin } from '../../engine/setup.js';
import type { ReaderRecord } from '../../storage/record.js';
import { factsView } from '../charts/numbers.js';
import { plainButton } from '../shared/fields.js';
import { nameOf, type Telling } from '../../text/names.js';
import { paragraph } from '../shared/text.js';

export interface RecordPanel extends Telling {
  record: ReaderRecord;
  isStored: boolean;
  exclusion: Exclusion | undefined;
  /** Each seat's wins so far, where several people play. */
  tally: readonly number[] | undefined;
  asksToReset: boolean;
  askToReset(asks: boolean): void;
  reset(): void;
}

const tallyView = (panel: RecordPanel, tally: readonly number[]): TemplateResult =>
  html`${paragraph(panel.messages.tally, 'strong')}
  ${factsView(tally.map((wins, seat) => ({ label: nameOf(panel, seat), figure: panel.formats.number(wins) })))}`;

const resetView = ({ messages, asksToReset, askToReset, reset }: RecordPanel): TemplateResult => {
  if (!asksToReset) return plainButton(messages.record.reset, () => askToReset(true), 'reset');
  const confirm = (): void => {
    askToReset(false);
    reset();
  };
  return html`<div class="answers" role="group" aria-label=${messages.record.sure}>
      ${plainButton(messages.record.keep, () => askToReset(false), 'reset')}
      ${plainButton(messages.record.reset, confirm, 'reset')}
    </div>
    ${paragraph(messages.record.sure)}`;
};

export const recordPanel = (panel: RecordPanel): TemplateResult => {
  const { game, record, isStored, exclusion, tally, messages, formats } = panel;
  const [gameName] = messages.games[game.variant];
  const shown: (keyof ReaderRecord)[] = hasPotToWin(game.setup) ? ['games', 'wins', 'biggestPot'] : ['games', 'wins'];
  return html`${tally ? tallyView(panel, tally) : nothing} ${paragraph(messages.recordOf(gameName), 'strong')}
  ${factsView(shown.map((name) => ({ label: messages.record[name], figure: formats.number(record[name]) })))}
  ${paragraph(isStored ? messages.record.note : messages.record.notStored, 'muted')}
  ${exclusion ? paragraph(messages.notCounted[exclusion], 'muted') : nothing} ${resetView(panel)}`;
};
