import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { sum } from '../../engine/lists.js';
import { nameOf, type Telling } from '../../text/names.js';
import { findEvent, tellAll } from '../../text/moves.js';
import type { LogEntry, Past } from '../table/past.js';
import { text } from '../shared/text.js';
import { LOOKS } from '../lane/variants/index.js';

export interface LogPanel extends Telling {
  past: Past;
}

const line = (sentence: string, count = ''): TemplateResult => html`<li>${text(count, 'muted')}${text(sentence)}</li>`;

const entryLines = (telling: Telling, entry: LogEntry): TemplateResult[] => {
  const { game, messages, formats } = telling;
  const roll = findEvent(entry, 'roll');
  const hands = findEvent(entry, 'deal')?.hands.map(
    (hand, seat) =>
      `${nameOf(telling, seat)} ${hand.map((number) => LOOKS[game.variant].label(telling, number)).join(' ')}`,
  );
  const told = line(tellAll(telling, entry), roll && formats.number(roll.count));
  if (!hands) return [told];
  const dealt = line(messages.dealt(hands.join(' / ')));
  return findEvent(entry, 'pick') ? [told, dealt] : [dealt, told];
};

export const logPanel = (panel: LogPanel): TemplateResult => {
  const { game, past, messages, formats } = panel;
  const rollOff = game.rollOff.map(({ seat, dice }) => `${nameOf(panel, seat)} ${formats.number(sum(dice))}`);
  // An entry is put into words once for each language.
  const lines = (entries: readonly LogEntry[]): unknown[] =>
    entries.map((entry) => guard([entry, messages], () => entryLines(panel, entry)));

  return html`<div class="log" tabindex="0" role="group" aria-label=${messages.panels.log}>
    <ol>
      ${rollOff.length ? line(messages.rollOff(rollOff.join(' / '))) : nothing} ${lines(past.opening)}
      ${past.dropped ? line('…') : nothing} ${lines(past.moves)}
    </ol>
  </div>`;
};
