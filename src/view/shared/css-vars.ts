import { noChange } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';

type Vars = Record<string, number>;

class CssVars extends Directive {
  #set: Vars = {};

  render(_vars: Vars): typeof noChange {
    return noChange;
  }

  override update({ element }: ElementPart, [vars]: [Vars]): typeof noChange {
    for (const [name, value] of Object.entries(vars)) {
      if (value !== this.#set[name]) (element as HTMLElement).style.setProperty(`--_${name}`, `${value}`);
    }
    this.#set = vars;
    return noChange;
  }
}

/** Hands numbers to the style sheet, as `--_name`. Lit's `styleMap` writes an attribute, which a strict policy blocks. */
export const cssVars = directive(CssVars);
