import { html, nothing, type TemplateResult } from 'lit';
import { text } from './text.js';

export const select = <Choice>(
  label: string,
  choices: readonly Choice[],
  chosen: Choice,
  describe: (choice: Choice) => string,
  choose: (choice: Choice) => void,
): TemplateResult =>
  html`<label class="field">
    ${text(label, 'muted clipped')}
    <select @change=${(event: Event) => choose(choices[(event.target as HTMLSelectElement).selectedIndex])}>
      ${choices.map(
        (choice) =>
          html`<option value=${choice} .selected=${choice === chosen} .textContent=${describe(choice)}></option>`,
      )}
    </select>
  </label>`;

/** When it goes away with the focus on it, a control of the same `focusName` takes that over. */
export const plainButton = (label: string, press: () => void, focusName?: string): TemplateResult =>
  html`<button class="plain" data-focus=${focusName ?? nothing} .textContent=${label} @click=${press}></button>`;
