const ID = '\0private-lit';

// Lit's browser build touches `HTMLElement` and `document` as it loads, so a server gets stand-ins.
const PRIVATE_SCOPE = `
const { HTMLElement = class {}, document = { createTreeWalker() {} }, ShadowRoot, trustedTypes } = globalThis;
const litPropertyMetadata = new WeakMap();
const scope = { ShadowRoot, trustedTypes, litPropertyMetadata };
export { HTMLElement, document, litPropertyMetadata, scope as globalThis };`;

/**
 * Gives the drop-in's copy of Lit a global object of its own. It then adds no globals, and is not patched by support
 * for hydration or polyfills that a page has loaded for another copy.
 */
export const privateLit = () => ({
  name: 'private-lit',
  resolveId: (id) => (id === ID ? id : null),
  load: (id) => (id === ID ? PRIVATE_SCOPE : null),
  transform(code, id) {
    if (!id.includes('node_modules')) return null;
    // At the end, the import leaves the source map's positions as they are.
    return {
      code: `${code}\nimport { HTMLElement, document, litPropertyMetadata, globalThis } from ${JSON.stringify(ID)};`,
      map: null,
    };
  },
});
