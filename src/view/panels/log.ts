import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { sum } from '../../engine/lists.js';
import { findEvent, type LogEntry } from '../../game/log-entry.js';
import { describeEntry } from '../../text/moves.js';
import { nameOf, type GameContext } from '../../text/names.js';
import { describeHands } from '../../text/rules.js';
import { text } from '../shared/text.js';
import type { TableProps } from '../table/props.js';

const line = (sentence: string, count = ''): TemplateResult => html`<li>${text(count, 'muted')}${text(sentence)}</li>`;

const entryLines = (context: GameContext, entry: LogEntry): TemplateResult[] => {
  const { formats } = context;
  const roll = findEvent(entry, 'roll');
  const hands = findEvent(entry, 'deal')?.hands;
  const told = line(describeEntry(context, entry), roll && formats.number(roll.count));
  if (!hands) return [told];
  const dealt = line(describeHands(context, hands));
  return findEvent(entry, 'pick') ? [told, dealt] : [dealt, told];
};

export const logPanel = (table: TableProps): TemplateResult => {
  const { game, history, messages, formats } = table;
  const rollOff = game.rollOff.map(({ seat, dice }) => `${nameOf(table, seat)} ${formats.number(sum(dice))}`);
  // An entry is put into words once for each language.
  const lines = (entries: readonly LogEntry[]): unknown[] =>
    entries.map((entry) => guard([entry, messages], () => entryLines(table, entry)));

  const opening = [rollOff.length ? line(messages.rollOff(rollOff.join(' / '))) : nothing, lines(history.opening)];

  return html`<div class="log" tabindex="0" role="group" aria-label=${messages.panels.log}>
    <ol>
      ${table.stage.name === 'rollingOff' ? nothing : opening} ${history.dropped ? line('…') : nothing}
      ${lines(history.moves)}
    </ol>
  </div>`;
};
