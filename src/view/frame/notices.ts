import { html, type TemplateResult } from 'lit';
import type { Notice } from '../../config/texts.js';
import { quote } from '../../engine/errors.js';
import type { Language } from '../../text/language.js';

/** They are for the page's author, and are in English like the attributes themselves. */
export const noticesView = ({ messages }: Language, notices: readonly Notice[]): TemplateResult[] =>
  notices.map(({ attribute, value, message, isHint }) => {
    const written = `${attribute}=${quote(value)}`;
    return html`<p class="notice" part="notice" lang="en" dir="ltr">
      <b .textContent=${isHint ? `${written} may be a slip:` : messages.ignored(written)}></b>
      <span .textContent=${message}></span>
    </p>`;
  });
