import { html, nothing, type TemplateResult } from 'lit';
import { FACES } from '../../engine/dice.js';
import { computersPick } from '../../engine/picks.js';
import type { Telling } from '../../text/names.js';
import { pips } from '../pieces/pips.js';
import { toolButton } from './tools.js';
import { LOOKS } from '../lane/variants/index.js';

export interface MainButton {
  action: 'roll' | 'start' | 'pause' | 'pick' | 'goOn' | 'nextRound' | 'playAgain' | 'continue';
  ready: boolean;
}

/** For entering the throws of real dice. */
export interface Pad {
  /** Which die is asked for, from 0. */
  die: number;
  canUndo: boolean;
  enter(face: number): void;
  undo(): void;
}

export interface Controls extends Telling {
  button: MainButton;
  pad: Pad | undefined;
  press(event: MouseEvent): void;
}

/** It is never `disabled`, which would drop the focus while computers roll. */
const mainButtonView = (controls: Controls): TemplateResult => {
  const { game, button, messages } = controls;
  const label =
    button.action === 'pick'
      ? messages.pick(LOOKS[game.variant].label(controls, computersPick(game)))
      : messages[button.action];
  // A throw would wipe out a claim, so it does not call for attention then.
  const isQuiet = game.seats.some(({ unclaimed }) => unclaimed);
  return html`<button
    class="main ${isQuiet ? 'quiet' : ''}"
    part="button"
    aria-describedby=${game.phase === 'over' || button.action === 'continue' ? nothing : 'turn'}
    aria-disabled=${!button.ready}
    .textContent=${label}
    @click=${controls.press}
  ></button>`;
};

const padView = ({ button, messages, formats }: Controls, { die, enter }: Pad): TemplateResult => {
  const isReady = button.action === 'roll' && button.ready;
  return html`<div class="pad piece" dir="ltr" role="group" aria-label=${messages.whichFace(formats.number(die + 1))}>
    ${FACES.map(
      (face) =>
        html`<button
          class="side"
          part="face"
          aria-label=${formats.number(face)}
          aria-disabled=${!isReady}
          @click=${() => isReady && enter(face)}
        >
          ${pips(face)}
        </button>`,
    )}
  </div>`;
};

/** With real dice, the pad throws, and the main button comes only for other moves. */
export const controlsView = (controls: Controls, tools: TemplateResult): TemplateResult => {
  const { pad, button, messages } = controls;
  return html`${pad ? padView(controls, pad) : nothing}
    <div class="controls" part="controls">
      ${pad && button.action === 'roll' ? nothing : mainButtonView(controls)}
      ${pad ? toolButton('undo', messages.undo, pad.undo, pad.canUndo) : nothing} ${tools}
    </div>`;
};
