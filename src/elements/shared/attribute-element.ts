import { LitElement } from 'lit';
import { valuesOf } from './attribute-values.js';

/**
 * An element whose attributes are also properties, which take any value and give it back. A subclass makes an
 * `AttributeValues` to hold them.
 *
 * Lit's own properties would hide a value that was set before the tag was defined until the first render, and the
 * element's getters must see it without causing one.
 */
export class AttributeElement extends LitElement {
  /** @ignore */
  protected static attributeNames: readonly string[] = [];

  /** Makes a property for each name, and gives the names back. */
  protected static declareAttributes(names: readonly string[]): readonly string[] {
    for (const name of names) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: AttributeElement): unknown {
          return valuesOf(this).get(name);
        },
        set(this: AttributeElement, value: unknown) {
          this.#write(name, value);
        },
      });
    }
    return names;
  }

  /** @ignore */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...this.attributeNames];
  }

  get #names(): readonly string[] {
    return (this.constructor as typeof AttributeElement).attributeNames;
  }

  /** @ignore */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (old !== value && this.#names.includes(name)) this.#write(name, value);
  }

  /** @ignore */
  override connectedCallback(): void {
    // A property that was set before the tag was defined hides the accessor.
    for (const name of this.#names.filter((early) => Object.hasOwn(this, early))) {
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      this.#write(name, value);
    }
    super.connectedCallback();
  }

  #write(name: string, value: unknown): void {
    const old = valuesOf(this).get(name);
    valuesOf(this).set(name, value);
    this.requestUpdate(name, old);
  }
}
