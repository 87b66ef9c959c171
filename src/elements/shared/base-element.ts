import { html, type TemplateResult } from 'lit';
import { AttributeElement } from './attribute-element.js';
import { isTooOld } from './browser.js';
import { languageOf } from './language-watcher.js';
import { Sight } from './sight.js';

/** Kept here, so that it adds no name to an element's public face. */
const sights = new WeakMap<object, Sight>();

export const sightOf = (element: BaseElement): Sight => sights.get(element) as Sight;

/** What a server sends: the fallback, until the element has loaded and drawn itself. */
export const serverView = (): TemplateResult => html`<slot name="fallback"></slot><slot></slot>`;

/** What both elements do in a browser that is too old, after being rendered on a server, and out of sight. */
export class BaseElement extends AttributeElement {
  constructor() {
    super();
    sights.set(this, new Sight(this, () => this.performUpdate()));
  }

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

  /** Whoever awaits `updateComplete` expects to find the element drawn. */
  protected override getUpdateComplete(): Promise<boolean> {
    sightOf(this).requestDrawing();
    return super.getUpdateComplete();
  }
}
