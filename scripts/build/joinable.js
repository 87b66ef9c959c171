/**
 * Makes Rollup's `var exported = ...` safe to join to other scripts: it declares nothing outside itself, and sets
 * `globalName`, if there is one. The minifier's preamble then ends whatever statement came before.
 */
export const joinable = ({ globalName } = {}) => ({
  name: 'joinable',
  renderChunk: (code) => `(() => {\n${code}\n${globalName ? `globalThis.${globalName} = exported;` : ''}})();`,
});
