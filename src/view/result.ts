import { html, nothing, type TemplateResult } from 'lit';
import { nameOf } from './names.js';
import { findEvent, tellEnding } from './narrate.js';
import { icon } from './pieces/icon.js';
import type { Board } from './board.js';
import { cell, headCell, paragraph, text } from './text.js';

/** The winner and the standings. It fades in once the last throw has been seen. */
export const resultView = (board: Board): TemplateResult | typeof nothing => {
  const { game, past, messages, formats } = board;
  const win = findEvent(past.latest, 'win');
  if (!win) return nothing;
  const isSet = game.setup.rounds > 1;
  const setEnd = findEvent(past.latest, 'matchend');
  const crowned = (setEnd ?? win).winners.map(({ seat }) => seat);
  const standings = [...win.standings];
  if (setEnd) standings.sort((a, b) => game.scores[b.seat] - game.scores[a.seat]);

  return html`<div class="ending">
    <div class="result" part="result">
      <div class="avatar piece">${icon('crown')}</div>
      ${tellEnding(board, past.latest)
        .reverse()
        .map((sentence) => paragraph(sentence, 'sentence'))}
      <table>
        <tr class="muted">
          ${headCell(messages.standings)}${headCell(messages.left)}${isSet ? headCell(messages.score) : nothing}
        </tr>
        ${standings.map(
          ({ seat, left }) =>
            html`<tr data-seat=${seat}>
              <td>
                <div class="sitter">
                  <div class="avatar piece">${crowned.includes(seat) ? icon('crown') : nothing}</div>
                  ${text(nameOf(board, seat), 'clipped')}
                </div>
              </td>
              ${cell(formats.number(left))}${isSet ? cell(formats.number(game.scores[seat])) : nothing}
            </tr>`,
        )}
      </table>
    </div>
  </div>`;
};
