import { html, nothing, type TemplateResult } from 'lit';
import { CHARACTERS, type Character } from '../../../config/cast.js';
import { MAX_NAME_LENGTH, MAX_SEATS, MIN_SEATS } from '../../../engine/limits.js';
import { firstWithout } from '../../../engine/setup-edits.js';
import { DEFAULT_NAMES } from '../../../engine/setup.js';
import type { Setup } from '../../../engine/types.js';
import { plainButton, select } from '../../shared/fields.js';
import { characterView } from '../../pieces/character.js';
import { icon } from '../../shared/icon.js';
import { text } from '../../shared/text.js';
import type { DraftPlayer, SettingsPanel } from './draft.js';

/** The first character after `current` that nobody has. */
const nextFree = (players: readonly DraftPlayer[], current?: Character): Character => {
  const start = current ? CHARACTERS.indexOf(current) : 0;
  const inOrder = [...CHARACTERS.slice(start), ...CHARACTERS];
  return inOrder.find((candidate) => players.every(({ character }) => character !== candidate)) ?? CHARACTERS[0];
};

const removePlayer = ({ draft: { players, setup }, edit }: SettingsPanel, row: number): void =>
  edit({
    players: players.filter((_, index) => index !== row),
    setup: { ...setup, first: firstWithout(setup.first, row) },
  });

const playerView = (panel: SettingsPanel, player: DraftPlayer, row: number): TemplateResult => {
  const { draft, messages, formats } = panel;
  const { players } = draft;
  const kind = player.isPerson ? 'person' : 'computer';
  const { seat, name } = panel.seating[row];
  const seatName = messages.seat(formats.number(seat + 1));
  const change = (changes: Partial<DraftPlayer>): void =>
    panel.edit({ players: players.map((other) => (other === player ? { ...player, ...changes } : other)) });

  return html`<div class="player" data-seat=${seat}>
    <button
      class="portrait"
      aria-label=${messages.changeCharacter(messages.characters[player.character])}
      @click=${() => change({ character: nextFree(players, player.character) })}
    >
      ${characterView(player.character, 'calm')}
    </button>
    <input
      class="plain"
      dir="auto"
      autocomplete="off"
      maxlength=${MAX_NAME_LENGTH}
      aria-label=${seatName}
      placeholder=${name}
      .value=${player.name}
      @input=${({ target }: Event) => change({ name: (target as HTMLInputElement).value })}
    />
    <button class="tool" @click=${() => change({ isPerson: !player.isPerson })}>
      ${icon(kind)}${text(messages[kind])}
    </button>
    ${
      players.length > MIN_SEATS
        ? html`<button
            class="aside"
            data-focus="player"
            aria-label=${messages.remove(name)}
            @click=${() => removePlayer(panel, row)}
          >
            ${icon('close')}
          </button>`
        : nothing
    }
  </div>`;
};

const addButtons = ({
  draft: { players },
  messages,
  edit,
  askLastName,
}: SettingsPanel): TemplateResult | typeof nothing => {
  if (players.length === MAX_SEATS) return nothing;
  const add = (isPerson: boolean): void => {
    const defaultName = DEFAULT_NAMES.slice(1).find((name) => players.every((player) => player.defaultName !== name));
    edit({ players: [...players, { name: '', defaultName, isPerson, character: nextFree(players) }] });
    if (isPerson) askLastName();
  };
  return html`<div class="answers">
    ${plainButton(messages.settings.addPerson, () => add(true), 'player')}
    ${plainButton(messages.settings.addComputer, () => add(false), 'player')}
  </div>`;
};

export const playersView = (panel: SettingsPanel): TemplateResult => {
  const { draft, seating, messages, formats } = panel;
  const { players, setup } = draft;
  const labels = messages.settings;
  const people = players.filter(({ isPerson }) => isPerson).length;
  const describeFirst = (first: Setup['first']): string =>
    typeof first === 'number' ? seating[first].name : messages.firsts[first];

  return html`<div>
    <p class="heading">
      ${text(labels.who, 'strong')}
      ${text(`${labels.seats}: ${formats.number(players.length)} · ${labels.humans}: ${formats.number(people)}`, 'muted')}
    </p>
    <div class="stack" role="group" aria-label=${labels.names}>
      ${players.map((player, row) => playerView(panel, player, row))}
    </div>
    ${addButtons(panel)}
    ${select<Setup['first']>({
      label: labels.first,
      choices: [...players.keys(), 'random', 'highest-roll'],
      chosen: setup.first,
      describe: describeFirst,
      choose: (first) => panel.edit({ setup: { ...setup, first } }),
    })}
  </div>`;
};
