import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { SavedGame } from '../../storage/saved-games.js';
import { nameOf, setupContext } from '../../text/names.js';
import { nameGame } from '../../text/rules.js';
import { bringTableIntoView } from '../effects/focus.js';
import { characterView } from '../pieces/character.js';
import { paragraph } from '../shared/text.js';
import type { TableProps } from '../table/props.js';

const progressOf = ({ messages, formats }: TableProps, { match }: SavedGame): string[] => {
  const { round, rolls, setup } = match.game;
  if (match.isFinished) return [messages.savedGames.finished];
  const inSet = setup.rounds > 1 ? [messages.round(formats.number(round), formats.number(setup.rounds))] : [];
  return [...inSet, messages.savedGames.rolls(rolls)];
};

const gameView = (table: TableProps, saved: SavedGame): TemplateResult => {
  const { frame, messages, formats, setUi, commands } = table;
  const context = setupContext(frame.language, saved.match.game.setup, saved.cast);
  const players = formats.list(context.seats.map((_, seat) => nameOf(context, seat)));
  const when = new Date(saved.saved).toLocaleString(formats.tag, { dateStyle: 'medium', timeStyle: 'short' });
  const details = [nameGame(context), ...progressOf(table, saved)].join(' · ');
  const goOn = (): void => {
    setUi({ panel: 'none' }, bringTableIntoView);
    commands.continueGame(saved);
  };
  const button = (label: string, press: () => void): TemplateResult =>
    html`<button
      class="plain"
      data-focus="saved"
      aria-label=${`${label}: ${players} · ${details}`}
      .textContent=${label}
      @click=${press}
    ></button>`;

  return html`<li>
    <div class="faces">
      ${context.seats.map((_, seat) => html`<div data-seat=${seat}>${characterView(saved.cast.characters[seat], 'calm')}</div>`)}
    </div>
    <div class="about">${paragraph(players, 'strong')} ${paragraph(details)} ${paragraph(when, 'muted')}</div>
    <div class="answers">
      ${button(messages.continue, goOn)} ${button(messages.savedGames.remove, () => commands.removeGame(saved))}
    </div>
  </li>`;
};

export const savedGamesPanel = (table: TableProps): TemplateResult =>
  html`<ul class="saved-games">
    ${table.otherGames.map((saved) => keyed(saved.name, gameView(table, saved)))}
  </ul>`;
