import { html, nothing, type TemplateResult } from 'lit';
import { text } from './text.js';

export const options = <Choice>(
  choices: readonly Choice[],
  chosen: Choice,
  describe: (choice: Choice) => string,
): TemplateResult[] =>
  choices.map(
    (choice) => html`<option value=${choice} .selected=${choice === chosen} .textContent=${describe(choice)}></option>`,
  );

interface Select<Choice> {
  label: string;
  choices: readonly Choice[];
  chosen: Choice;
  describe(choice: Choice): string;
  choose(choice: Choice): void;
}

export const select = <Choice>({ label, choices, chosen, describe, choose }: Select<Choice>): TemplateResult =>
  html`<label class="field">
    ${text(label, 'muted')}
    <select
      class="plain"
      @change=${(event: Event) => choose(choices[(event.target as HTMLSelectElement).selectedIndex])}
    >
      ${options(choices, chosen, describe)}
    </select>
  </label>`;

/** When it goes away with the focus on it, a control of the same `focusName` takes that over. */
export const plainButton = (label: string, press: () => void, focusName?: string): TemplateResult =>
  html`<button class="plain" data-focus=${focusName ?? nothing} .textContent=${label} @click=${press}></button>`;

interface Check {
  /** Unique in its element. */
  id: string;
  name: string;
  meaning: string;
  checked: boolean;
  disabled?: boolean;
  toggle(): void;
}

/** A checkbox with a line that explains it. */
export const check = ({ id, name, meaning, checked, disabled, toggle }: Check): TemplateResult =>
  html`<div class="check">
    <label>
      <input type="checkbox" aria-describedby=${id} .checked=${checked} ?disabled=${disabled} @change=${toggle} />
      ${text(name, 'strong')}
    </label>
    <p id=${id} class="muted" .textContent=${meaning}></p>
  </div>`;
