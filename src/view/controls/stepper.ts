import { html, nothing, type TemplateResult } from 'lit';
import { countMoves } from '../../engine/match/match.js';
import { tryMove } from '../shared/presses.js';
import { text } from '../shared/text.js';
import type { TableProps } from '../table/props.js';

/** How many moves a figure has. */
export const stepsIn = ({ match: { script } }: TableProps): number => (script ? countMoves(script) : 0);

const onKey = (table: TableProps, event: KeyboardEvent): void => {
  const { match, commands } = table;
  const back = (): void => tryMove(commands.undo());
  const next = (): void => tryMove(commands.stepOn());
  const isMirrored = getComputedStyle(event.target as Element).direction === 'rtl';
  const moves: Partial<Record<string, () => void>> = {
    ArrowLeft: isMirrored ? next : back,
    ArrowRight: isMirrored ? back : next,
    Home: () => match.step > 0 && commands.goToStep(0),
    End: () => match.step < stepsIn(table) && commands.goToStep(stepsIn(table)),
  };
  const move = moves[event.key];
  // The slider has keys of its own, and the browser has those with Alt.
  if (!move || event.altKey || event.metaKey || !(event.target as Element).matches('button')) return;
  event.preventDefault();
  event.stopPropagation();
  move();
};

/** The author's other captions are there unseen, so that the tallest sets the height. */
const captionsView = ({ match: { step }, captionedSteps }: TableProps, ownCaption: TemplateResult): TemplateResult =>
  html`<div class="captions">
    <div><slot name="step-${step}">${ownCaption}</slot></div>
    ${captionedSteps.filter((other) => other !== step).map((other) => html`<div class="held"><slot name="step-${other}"></slot></div>`)}
  </div>`;

/** The controls of a figure. A whole game gets a slider. */
export const stepperView = (table: TableProps, ownCaption: TemplateResult): TemplateResult => {
  const { config, messages, formats, commands } = table;
  const { step } = table.match;
  const steps = stepsIn(table);
  const where = messages.figure.where(formats.number(step), formats.number(steps));
  const slider = html`<input
    type="range"
    part="slider"
    max=${steps}
    aria-label=${messages.figure.move}
    aria-valuetext=${where}
    .value=${`${step}`}
    @input=${({ target }: Event) => commands.goToStep((target as HTMLInputElement).valueAsNumber)}
  />`;
  const controls = html`<div class="stepper" part="controls" @keydown=${(event: KeyboardEvent) => onKey(table, event)}>
    <button
      class="plain"
      aria-disabled=${step === 0}
      .textContent=${messages.figure.back}
      @click=${() => tryMove(commands.undo())}
    ></button>
    <div class="where">${text(where)}${config.gameConfig.code ? slider : nothing}</div>
    <button
      class="main"
      part="button"
      aria-disabled=${step === steps}
      .textContent=${messages.figure.next}
      @click=${() => tryMove(commands.stepOn())}
    ></button>
  </div>`;
  return html`${captionsView(table, ownCaption)} ${steps ? controls : nothing}`;
};
