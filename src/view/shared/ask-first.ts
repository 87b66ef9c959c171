import { html, type TemplateResult } from 'lit';
import type { TableProps, UiState } from '../table/props.js';
import { plainButton } from './fields.js';
import { paragraph } from './text.js';

interface LastingAct {
  what: NonNullable<UiState['asking']>;
  label: string;
  question: string;
  refusal?: string;
  act(): void;
}

/** A button for what cannot be undone. The answer that changes nothing takes the button's place, and its focus. */
export const askFirstView = (
  { ui, messages, setUi }: TableProps,
  { what, label, question, refusal = messages.record.keep, act }: LastingAct,
): TemplateResult => {
  if (ui.asking !== what) return plainButton(label, () => setUi({ asking: what }), what);
  const close = (): void => setUi({ asking: undefined });
  const confirm = (): void => {
    close();
    act();
  };
  return html`<div class="answers" role="group" aria-label=${question}>
      ${plainButton(refusal, close, what)} ${plainButton(label, confirm, what)}
    </div>
    ${paragraph(question)}`;
};
