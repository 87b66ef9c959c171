import { html, nothing, type TemplateResult } from 'lit';
import type { Language } from '../../text/language.js';
import { text } from '../shared/text.js';

/** The controls of a figure. */
export interface Stepper extends Language {
  /** How many of its moves are made, and how many it has. */
  step: number;
  steps: number;
  /** A whole game gets a slider. */
  isReplay: boolean;
  /** The steps for which the author has written a caption. */
  captioned: readonly number[];
  back(): void;
  next(): void;
  goTo(step: number): void;
}

const onKey = ({ step, steps, back, next, goTo }: Stepper, event: KeyboardEvent): void => {
  const isMirrored = getComputedStyle(event.target as Element).direction === 'rtl';
  const moves: Partial<Record<string, () => void>> = {
    ArrowLeft: isMirrored ? next : back,
    ArrowRight: isMirrored ? back : next,
    Home: () => step > 0 && goTo(0),
    End: () => step < steps && goTo(steps),
  };
  const move = moves[event.key];
  // The slider has keys of its own, and the browser has those with Alt.
  if (!move || event.altKey || event.metaKey || !(event.target as Element).matches('button')) return;
  event.preventDefault();
  event.stopPropagation();
  move();
};

/** The author's other captions are there unseen, so that the tallest sets the height. */
const captionsView = ({ step, captioned }: Stepper, ownCaption: TemplateResult): TemplateResult =>
  html`<div class="captions">
    <div><slot name="step-${step}">${ownCaption}</slot></div>
    ${captioned.filter((other) => other !== step).map((other) => html`<div class="held"><slot name="step-${other}"></slot></div>`)}
  </div>`;

export const stepperView = (stepper: Stepper, ownCaption: TemplateResult): TemplateResult => {
  const { step, steps, isReplay, messages, formats, goTo } = stepper;
  const where = messages.figure.where(formats.number(step), formats.number(steps));
  const slider = html`<input
    type="range"
    part="slider"
    max=${steps}
    aria-label=${messages.figure.move}
    aria-valuetext=${where}
    .value=${`${step}`}
    @input=${({ target }: Event) => goTo((target as HTMLInputElement).valueAsNumber)}
  />`;
  const controls = html`<div
    class="stepper"
    part="controls"
    @keydown=${(event: KeyboardEvent) => onKey(stepper, event)}
  >
    <button
      class="plain"
      aria-disabled=${step === 0}
      .textContent=${messages.figure.back}
      @click=${stepper.back}
    ></button>
    <div class="where">${text(where)}${isReplay ? slider : nothing}</div>
    <button
      class="main"
      part="button"
      aria-disabled=${step === steps}
      .textContent=${messages.figure.next}
      @click=${stepper.next}
    ></button>
  </div>`;
  return html`${captionsView(stepper, ownCaption)} ${steps ? controls : nothing}`;
};
