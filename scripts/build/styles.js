import { bundle } from 'lightningcss';

const version = (major, minor = 0) => (major << 16) | (minor << 8);

/** The oldest browsers supported. All of them run ES2022, which tsconfig.json targets. */
const targets = { chrome: version(123), firefox: version(120), safari: version(17, 5) };

/** Turns an imported style sheet, with its own imports, into one minified string. */
export const styles = () => ({
  name: 'styles',
  load(id) {
    if (!id.endsWith('.css')) return null;
    const { code, warnings } = bundle({ filename: id, minify: true, targets });
    if (warnings.length) this.error(warnings.map(({ message, loc }) => `${loc.filename}: ${message}`).join('\n'));
    return `export default ${JSON.stringify(code.toString())};`;
  },
});
