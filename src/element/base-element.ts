import { html, type TemplateResult } from 'lit';
import { AttributeElement } from './attribute-element.js';
import { isTooOld } from './browser.js';
import { languageOf } from './language-watcher.js';

/** What a server sends: the fallback, until the element has loaded and drawn itself. */
export const serverView = (): TemplateResult => html`<slot name="fallback"></slot><slot></slot>`;

/** What both elements do about browsers that are too old, and about having been rendered on a server. */
export class BaseElement extends AttributeElement {
  /** @ignore */
  override connectedCallback(): void {
    if (!isTooOld()) return super.connectedCallback();
    const root = this.shadowRoot ?? this.attachShadow({ mode: 'open' });
    root.textContent = '';
    root.appendChild(document.createElement('p')).textContent = languageOf(this).messages.tooOld;
    root.appendChild(document.createElement('slot'));
  }

  /** A root that came from a server holds nothing to hydrate, so it is emptied before Lit looks at it. */
  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    if (!this.shadowRoot) return super.createRenderRoot();
    this.shadowRoot.replaceChildren();
    return this.shadowRoot;
  }
}
