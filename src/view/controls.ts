import { html, nothing, type TemplateResult } from 'lit';
import { SPEEDS, type Speed } from '../choices.js';
import { computersPick } from '../engine/picks.js';
import { select } from './fields.js';
import { whoIs, type Telling } from './names.js';
import { icon, type IconName } from './pieces/icon.js';
import { promptView, type Prompting } from './prompt.js';
import { text } from './text.js';
import { LOOKS } from './variants/index.js';

export interface MainButton {
  action: 'roll' | 'start' | 'pause' | 'pick' | 'nextRound' | 'playAgain' | 'continue';
  ready: boolean;
}

export interface Controls extends Telling, Prompting {
  button: MainButton;
  speed: Speed;
  autoplay: boolean;
  press(): void;
  setSpeed(speed: Speed): void;
  setAutoplay(on: boolean): void;
  askNewGame(): void;
  /** Absent where games are not shared. */
  copyLink?(): void;
}

const whoseTurn = (controls: Controls): string => {
  const { game, button, messages } = controls;
  return game.phase === 'over' || button.action === 'continue' ? '' : messages.turnOf(whoIs(controls, game.turn));
};

const tool = (name: IconName, label: string, press: () => void): TemplateResult =>
  html`<button class="tool" data-focus=${name} aria-label=${label} title=${label} @click=${press}>
    ${icon(name)}
  </button>`;

const buttonsView = (controls: Controls): TemplateResult => {
  const { game, button, speed, autoplay, messages, copyLink } = controls;
  const label =
    button.action === 'pick'
      ? messages.pick(LOOKS[game.variant].label(controls, computersPick(game)))
      : messages[button.action];
  // The main button is never `disabled`, which would drop the focus while computers roll.
  return html`<div class="controls" part="controls">
    <div class="field">
      <span id="turn" class="strong clipped" .textContent=${whoseTurn(controls)}></span>
      <button
        class="main"
        part="button"
        aria-describedby="turn"
        aria-disabled=${!button.ready}
        .textContent=${label}
        @click=${controls.press}
      ></button>
    </div>
    ${select(messages.speed, SPEEDS, speed, (choice) => messages.speeds[choice], controls.setSpeed)}
    <label class="field">
      ${text(messages.autoplay, 'muted clipped')}
      <button class="switch" role="switch" aria-checked=${autoplay} @click=${() => controls.setAutoplay(!autoplay)}>
        <div></div>
      </button>
    </label>
    ${tool('new-game', messages.newGame, controls.askNewGame)}
    ${copyLink ? tool('link', messages.copyLink, copyLink) : nothing}
  </div>`;
};

export const controlsView = (controls: Controls): TemplateResult | typeof nothing =>
  controls.prompt ? promptView(controls) : buttonsView(controls);
