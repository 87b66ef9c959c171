import { Features, bundle } from 'lightningcss';
import { FLOOR } from '../floor.js';

const toTarget = (version) => {
  const [major, minor = 0] = version.split('.').map(Number);
  return (major << 16) | (minor << 8);
};

const targets = Object.fromEntries(Object.entries(FLOOR).map(([browser, version]) => [browser, toTarget(version)]));

/** Turns an imported style sheet, with its own imports, into one minified string for the oldest browsers. */
export const styles = () => ({
  name: 'styles',
  load(id) {
    if (!id.endsWith('.css')) return null;
    // Lowered, `light-dark()` would no longer follow the page's colour scheme. theme.css has a fallback of its own.
    const { code, warnings } = bundle({ filename: id, minify: true, targets, exclude: Features.LightDark });
    if (warnings.length) this.error(warnings.map(({ message, loc }) => `${loc.filename}: ${message}`).join('\n'));
    return `export default ${JSON.stringify(code.toString())};`;
  },
});
