import { html, type TemplateResult } from 'lit';
import { adoptStyles } from './adopt-styles.js';
import { AttributeElement } from './attribute-element.js';
import { languageOf } from './language-controller.js';

/** Whether the browser lacks what the styles cannot do without. jsdom has no `CSS`, and nothing to style. */
const isTooOld = (): boolean =>
  !!globalThis.CSS?.supports &&
  !(
    CSS.supports('container-type: size') &&
    CSS.supports('color: color-mix(in srgb, red, red)') &&
    'adoptedStyleSheets' in document
  );

/** What a server sends: the fallback, until the element has loaded and drawn itself. */
export const serverView = (): TemplateResult => html`<slot name="fallback"></slot><slot></slot>`;

/** How both elements enter a page: in an old browser, after being rendered on a server, or from another document. */
export class BaseElement extends AttributeElement {
  /** @ignore */
  override connectedCallback(): void {
    if (isTooOld()) return this.#sayTooOld();
    super.connectedCallback();
    adoptStyles(this.renderRoot as ShadowRoot);
    // Events and timers that were held back while the element was out of the page go on with this update.
    this.requestUpdate();
  }

  /** A root that came from a server holds nothing to hydrate, so it is emptied before Lit looks at it. */
  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    if (!this.shadowRoot) return super.createRenderRoot();
    this.shadowRoot.replaceChildren();
    return this.shadowRoot;
  }

  #sayTooOld(): void {
    const root = this.shadowRoot ?? this.attachShadow({ mode: 'open' });
    root.textContent = '';
    root.appendChild(document.createElement('p')).textContent = languageOf(this).messages.tooOld;
    root.appendChild(document.createElement('slot'));
  }
}
