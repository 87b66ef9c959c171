import { html, nothing, type TemplateResult } from 'lit';
import { hasPotToWin } from '../../engine/setup.js';
import type { TableMatch } from '../../game/table-match.js';
import type { ReaderRecord } from '../../storage/record.js';
import { nameOf } from '../../text/names.js';
import { factsView } from '../charts/numbers.js';
import { askFirstView } from '../shared/ask-first.js';
import { paragraph } from '../shared/text.js';
import type { TableProps } from '../table/props.js';

export interface RecordProps {
  totalsOf(variant: string): ReaderRecord;
  hasCounted(match: TableMatch): boolean;
  isStored(variant: string): boolean;
  reset(variant: string): void;
}

const tallyView = (table: TableProps, tally: readonly number[]): TemplateResult => {
  const { messages, formats, commands } = table;
  const { clear: label, sureToClear: question } = messages.record;
  return html`<div class="stack part-of-record">
    ${paragraph(messages.tally, 'strong')}
    ${factsView(tally.map((wins, seat) => ({ label: nameOf(table, seat), figure: formats.number(wins) })))}
    ${askFirstView(table, { what: 'tally', label, question, act: () => commands.clearTally() })}
  </div>`;
};

const forgetView = (table: TableProps): TemplateResult => {
  const { forget: label, sureToForget: question } = table.messages.record;
  return html`<div class="stack part-of-record">
    ${askFirstView(table, { what: 'table', label, question, act: () => table.commands.forgetTable() })}
  </div>`;
};

const totalsView = (table: TableProps): TemplateResult => {
  const { game, match, record, messages, formats } = table;
  const totals = record.totalsOf(game.variant);
  const caveat =
    match.exclusion && (record.hasCounted(match) ? messages.stillCounted : messages.notCounted[match.exclusion]);
  const [gameName] = messages.games[game.variant];
  const shown: (keyof ReaderRecord)[] = hasPotToWin(game.setup) ? ['games', 'wins', 'biggestPot'] : ['games', 'wins'];
  const { reset: label, sure: question } = messages.record;
  return html`<div class="stack part-of-record">
    ${paragraph(messages.recordOf(gameName), 'strong')}
    ${factsView(shown.map((name) => ({ label: messages.record[name], figure: formats.number(totals[name]) })))}
    ${paragraph(record.isStored(game.variant) ? messages.record.note : messages.record.notStored, 'muted')}
    ${caveat ? paragraph(caveat, 'muted') : nothing}
    ${askFirstView(table, { what: 'record', label, question, act: () => record.reset(game.variant) })}
  </div>`;
};

export const recordPanel = (table: TableProps): TemplateResult => {
  const tally = table.saving.tallyOf(table.match);
  return html`${tally ? tallyView(table, tally) : nothing} ${totalsView(table)}
  ${table.saving.games ? forgetView(table) : nothing}`;
};
