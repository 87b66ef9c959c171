import literals from '@lit-labs/rollup-plugin-minify-html-literals';
import terser from '@rollup/plugin-terser';

export const minifyTemplates = () =>
  literals({
    exclude: 'node_modules/**',
    failOnError: true,
    // Without its closing slash, an SVG shape swallows the ones after it.
    options: { minifyOptions: { keepClosingSlash: true } },
  });

/** The output is pure ASCII, so that a page served with the wrong charset cannot garble it. */
export const minifyScript = (preamble) =>
  terser({ ecma: 2022, format: { ascii_only: true, comments: false, preamble } });
