import { html, nothing, type TemplateResult } from 'lit';
import { hasPotToWin } from '../../engine/setup.js';
import type { TableMatch } from '../../game/table-match.js';
import type { ReaderRecord } from '../../storage/record.js';
import { nameOf } from '../../text/names.js';
import { factsView } from '../charts/numbers.js';
import { plainButton } from '../shared/fields.js';
import { paragraph } from '../shared/text.js';
import type { TableProps } from '../table/props.js';

export interface RecordProps {
  totalsOf(variant: string): ReaderRecord;
  hasCounted(match: TableMatch): boolean;
  isStored(variant: string): boolean;
  reset(variant: string): void;
}

const tallyView = (table: TableProps, tally: readonly number[]): TemplateResult =>
  html`${paragraph(table.messages.tally, 'strong')}
  ${factsView(tally.map((wins, seat) => ({ label: nameOf(table, seat), figure: table.formats.number(wins) })))}`;

const resetView = ({ game, record, ui, messages, setUi }: TableProps): TemplateResult => {
  if (!ui.asksToReset) return plainButton(messages.record.reset, () => setUi({ asksToReset: true }), 'reset');
  const close = (): void => setUi({ asksToReset: false });
  const confirm = (): void => {
    close();
    record.reset(game.variant);
  };
  return html`<div class="answers" role="group" aria-label=${messages.record.sure}>
      ${plainButton(messages.record.keep, close, 'reset')} ${plainButton(messages.record.reset, confirm, 'reset')}
    </div>
    ${paragraph(messages.record.sure)}`;
};

export const recordPanel = (table: TableProps): TemplateResult => {
  const { game, match, record, messages, formats } = table;
  const tally = table.saving.tallyOf(match);
  const totals = record.totalsOf(game.variant);
  const caveat =
    match.exclusion && (record.hasCounted(match) ? messages.stillCounted : messages.notCounted[match.exclusion]);
  const [gameName] = messages.games[game.variant];
  const shown: (keyof ReaderRecord)[] = hasPotToWin(game.setup) ? ['games', 'wins', 'biggestPot'] : ['games', 'wins'];
  return html`${tally ? tallyView(table, tally) : nothing} ${paragraph(messages.recordOf(gameName), 'strong')}
  ${factsView(shown.map((name) => ({ label: messages.record[name], figure: formats.number(totals[name]) })))}
  ${paragraph(record.isStored(game.variant) ? messages.record.note : messages.record.notStored, 'muted')}
  ${caveat ? paragraph(caveat, 'muted') : nothing} ${resetView(table)}`;
};
