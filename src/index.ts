import { HelpYourNeighbor, HelpYourNeighborOdds } from './elements/index.js';

export * from './elements/index.js';
export * from './engine/index.js';

declare global {
  interface HTMLElementTagNameMap {
    'help-your-neighbor': HelpYourNeighbor;
    'help-your-neighbour': HelpYourNeighbor;
    'help-your-neighbor-odds': HelpYourNeighborOdds;
    'help-your-neighbour-odds': HelpYourNeighborOdds;
  }
}

// A server has no registry, and a second copy of this module finds the tags taken.
const define = (tag: string, element: CustomElementConstructor): void => {
  const registry = globalThis.customElements as CustomElementRegistry | undefined;
  if (registry && !registry.get(tag)) registry.define(tag, element);
};

define('help-your-neighbor', HelpYourNeighbor);
// One class cannot have two tags.
define('help-your-neighbour', class extends HelpYourNeighbor {});
define('help-your-neighbor-odds', HelpYourNeighborOdds);
define('help-your-neighbour-odds', class extends HelpYourNeighborOdds {});
