import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { SavedGame } from '../../storage/saved-games.js';
import { setupContext, type GameContext } from '../../text/names.js';
import { describeProgress, describeScore, listPlayers } from '../../text/saved-games.js';
import { bringTableIntoView } from '../effects/focus.js';
import { characterView } from '../pieces/character.js';
import { paragraph } from '../shared/text.js';
import type { TableProps } from '../table/props.js';

const contextOf = ({ frame }: TableProps, { match: { game }, cast }: SavedGame): GameContext => ({
  ...setupContext(frame.language, game.setup, cast),
  game,
});

export const nameSavedGame = (table: TableProps, saved: SavedGame): string => {
  const context = contextOf(table, saved);
  return `${listPlayers(context)} · ${describeProgress(context, saved.match)}`;
};

const removedGamesOf = ({ saving }: TableProps): SavedGame[] => saving.games?.removed ?? [];

/** The games that are neither in play nor waiting for Continue. One that was removed keeps its row, to be put back. */
export const listedGamesOf = (table: TableProps): SavedGame[] => {
  const { match: shown, stage, saving } = table;
  const isReopenable = stage.name === 'offering' && shown.isFinished;
  const others = saving.games?.list.filter(({ match }) => isReopenable || !match.leadsTo(shown)) ?? [];
  return [...others, ...removedGamesOf(table)].sort((a, b) => b.saved - a.saved);
};

const gameView = (table: TableProps, saved: SavedGame): TemplateResult => {
  const { messages, formats, setUi, commands } = table;
  const context = contextOf(table, saved);
  const labels = messages.savedGames;
  const isRemoved = removedGamesOf(table).includes(saved);
  const when =
    saved.saved && new Date(saved.saved).toLocaleString(formats.tag, { dateStyle: 'medium', timeStyle: 'short' });
  const goOn = (): void => {
    setUi({ panel: 'none' }, bringTableIntoView);
    commands.continueGame(saved);
  };
  const button = (label: string, press: () => void): TemplateResult =>
    html`<button
      class="plain"
      aria-label=${`${label}: ${nameSavedGame(table, saved)}`}
      .textContent=${label}
      @click=${press}
    ></button>`;

  // Remove and Put back are one button, which so keeps the focus.
  return html`<li class=${isRemoved ? 'removed' : ''}>
    <div class="faces">
      ${context.seats.map((_, seat) => html`<div data-seat=${seat}>${characterView(saved.cast.characters[seat], 'calm')}</div>`)}
    </div>
    <div class="about">
      ${paragraph(listPlayers(context), 'strong')} ${paragraph(describeProgress(context, saved.match))}
      ${paragraph(describeScore(context, saved.match))} ${paragraph(when || '', 'muted')}
    </div>
    <div class="answers">
      ${isRemoved ? paragraph(labels.removed, 'strong') : button(messages.continue, goOn)}
      ${button(isRemoved ? labels.putBack : labels.remove, () => commands[isRemoved ? 'putBackGame' : 'removeGame'](saved))}
    </div>
  </li>`;
};

export const savedGamesPanel = (table: TableProps): TemplateResult =>
  html`<ul class="saved-games">
    ${listedGamesOf(table).map((saved) => keyed(saved.name, gameView(table, saved)))}
  </ul>`;
