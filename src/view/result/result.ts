import { html, nothing, type TemplateResult } from 'lit';
import { accountFor, setStandings } from '../../engine/accounts.js';
import type { WinDetail } from '../../engine/events.js';
import type { Board } from '../table/board.js';
import { withShortNames } from '../../text/names.js';
import { findEvent, tellEnding } from '../../text/moves.js';
import { characterView } from '../pieces/character.js';
import { icon } from '../shared/icon.js';
import { cell, headCell, nameView, paragraph, text } from '../shared/text.js';
import { LOOKS } from '../lane/variants/index.js';

/** What a seat paid and won, and its wins at this table. */
const notesView = ({ game, tally, messages }: Board, win: WinDetail, seat: number): TemplateResult[] => {
  const { paid, won } = accountFor(game, win, seat);
  const wins = game.setup.rounds === 1 ? tally?.[seat] : 0;
  return [
    paid > 0 && messages.paid(messages.chips(paid)),
    won > 0 && messages.won(messages.chips(won)),
    wins && messages.winsSoFar(wins),
  ]
    .filter((note) => typeof note === 'string')
    .map((note) => text(`${note} `));
};

const standingsView = (board: Board, win: WinDetail): TemplateResult => {
  const { game, messages, formats } = board;
  const isSet = game.setup.rounds > 1;
  const standing = LOOKS[game.variant].standing(board);
  const row = (seat: number): TemplateResult =>
    html`<tr data-seat=${seat}>
      <td>
        <div class="sitter">
          ${characterView(board.characters[seat], game.loser === seat ? 'sad' : 'calm')}
          <div class="account">
            ${nameView(board.seats[seat].name)}
            <div class="notes muted">${notesView(board, win, seat)}</div>
          </div>
        </div>
      </td>
      ${cell(standing.of(seat))}${isSet ? cell(formats.number(game.scores[seat])) : nothing}
    </tr>`;
  return html`<table>
    <tr class="muted">
      ${headCell(messages.standings)}${headCell(standing.heading)}${isSet ? headCell(messages.score) : nothing}
    </tr>
    ${setStandings(game, win).map(row)}
  </table>`;
};

/** Whom the headline is about: the set's winners, or the loser, or the game's winners. */
const starsView = ({ game, past, characters }: Board): TemplateResult[] => {
  const champions = findEvent(past.latest, 'matchend')?.winners.map(({ seat }) => seat);
  const showsLoser = !champions && game.loser !== null;
  const stars = champions ?? (game.loser === null ? game.winners : [game.loser]);
  return stars.map(
    (seat) =>
      html`<div data-seat=${seat}>${characterView(characters[seat], showsLoser ? 'sad' : 'glad', !showsLoser)}</div>`,
  );
};

/** Brings back a result that was put aside. */
export const recallView = ({ game, resultAside, messages, putResultAside }: Board): TemplateResult | typeof nothing =>
  resultAside && game.phase === 'over'
    ? html`<button class="plain recall" data-focus="result" @click=${() => putResultAside(false)}>
        ${icon('crown')}${text(messages.result)}
      </button>`
    : nothing;

/** The winner and the standings. It covers the lanes, never the dice, and comes once the pot has been handed over. */
export const resultView = (board: Board): TemplateResult | typeof nothing => {
  const { past, messages, resultAside, putResultAside } = board;
  const win = findEvent(past.latest, 'win');
  if (!win || resultAside || board.isFigure) return nothing;
  const [headline, ...more] = tellEnding(withShortNames(board), past.latest);
  return html`<div class="result card-like" part="result" data-from="resultShows">
    <div class="headline">
      <div class="stars">${starsView(board)}</div>
      <div class="words">${paragraph(headline, 'strong')} ${more.length ? paragraph(more.join(' ')) : nothing}</div>
      <button class="aside" data-focus="result" aria-label=${messages.close} @click=${() => putResultAside(true)}>
        ${icon('close')}
      </button>
    </div>
    ${standingsView(board, win)}
  </div>`;
};
