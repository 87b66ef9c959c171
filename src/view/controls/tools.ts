import { html, nothing, type TemplateResult } from 'lit';
import { SPEEDS, type Sound, type Speed } from '../../config/choices.js';
import type { Language } from '../../text/language.js';
import { options } from '../shared/fields.js';
import { icon, type IconName } from '../shared/icon.js';
import { text } from '../shared/text.js';

/** The quiet controls round the main button. An action that is absent is not offered. */
export interface Tools extends Language {
  speed: Speed;
  autoplay: boolean;
  sound: Sound;
  /** Whether claims may take any time; undefined where nothing is timed. */
  untimed: boolean | undefined;
  linkCopied: boolean;
  isFullScreen: boolean;
  /** On a narrow table, most of the tools are in a drawer. */
  isDrawerOpen: boolean;
  setSpeed(speed: Speed): void;
  setAutoplay?: (on: boolean) => void;
  setSound(on: boolean): void;
  setUntimed(on: boolean): void;
  askNewGame(): void;
  copyLink?: () => void;
  toggleFullScreen?: () => void;
  openDrawer(open: boolean): void;
}

export const toolButton = (name: IconName, label: string, press: () => void, isReady = true): TemplateResult =>
  html`<button class="tool ${name}" data-focus=${name} aria-disabled=${!isReady} @click=${press}>
    ${icon(name)}${text(label)}
  </button>`;

const toolSwitch = (name: IconName, label: string, on: boolean, set: (on: boolean) => void): TemplateResult =>
  html`<button class="tool ${name}" role="switch" aria-checked=${on} @click=${() => set(!on)}>
    ${icon(name)}${text(label)}
  </button>`;

const speedView = ({ speed, messages, setSpeed }: Tools): TemplateResult =>
  html`<label class="tool speed">
    ${icon('speed')}${text(messages.speed)}
    <select @change=${(event: Event) => setSpeed(SPEEDS[(event.target as HTMLSelectElement).selectedIndex])}>
      ${options(SPEEDS, speed, (choice) => messages.speeds[choice])}
    </select>
  </label>`;

export const toolsView = (tools: Tools): TemplateResult => {
  const { messages, sound, untimed, isDrawerOpen, copyLink, toggleFullScreen, setAutoplay } = tools;
  const isLoud = sound === 'on';
  return html`${toolButton('new-game', messages.newGame, tools.askNewGame)}
    <button class="tool more" aria-expanded=${isDrawerOpen} @click=${() => tools.openDrawer(!isDrawerOpen)}>
      ${icon('more')}${text(messages.more)}
    </button>
    <div class="drawer ${isDrawerOpen ? 'open' : ''}">
      ${copyLink ? toolButton('link', tools.linkCopied ? messages.linkCopied : messages.copyLink, copyLink) : nothing}
      ${toggleFullScreen ? toolSwitch('full-screen', messages.fullScreen, tools.isFullScreen, toggleFullScreen) : nothing}
      ${speedView(tools)}
      ${setAutoplay ? toolSwitch('autoplay', messages.autoplay, tools.autoplay, setAutoplay) : nothing}
      ${sound === 'none' ? nothing : toolSwitch(isLoud ? 'sound' : 'silence', messages.sound, isLoud, tools.setSound)}
      ${untimed === undefined ? nothing : toolSwitch('timer', messages.noTimeLimit, untimed, tools.setUntimed)}
    </div>`;
};
