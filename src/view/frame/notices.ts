import { html, type TemplateResult } from 'lit';
import type { ConfigErrorDetail } from '../../config/texts.js';
import { quote } from '../../engine/errors.js';
import type { Language } from '../../text/language.js';

/** The cause is for the page's author, and is in English like the attributes themselves. */
export const noticesView = ({ messages }: Language, problems: readonly ConfigErrorDetail[]): TemplateResult[] =>
  problems.map(
    ({ attribute, value, message }) =>
      html`<p class="notice" part="notice">
        <b .textContent=${messages.ignored(`${attribute}=${quote(value)}`)}></b>
        <span lang="en" .textContent=${message}></span>
      </p>`,
  );
