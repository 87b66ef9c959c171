// The published generators wrap event types twice, misspell Vue's handlers, or declare modules that users lack.

const documented = ({ description }, line) => `  /** ${description.replace(/\s+/g, ' ')} */\n  ${line}\n`;
const capitalised = (name) => name[0].toUpperCase() + name.slice(1);

const propsOf = ({ name: element, attributes, events }, handlerNames) =>
  [
    `interface ${element}Props {\n`,
    ...attributes.map((attribute) => documented(attribute, `${attribute.name}?: ${element}['${attribute.name}'];`)),
    ...events.flatMap((event) =>
      handlerNames(event.name).map((handler) =>
        documented(event, `'${handler}'?: (event: HelpYourNeighborEvents['${event.name}']) => void;`),
      ),
    ),
    '}',
  ].join('');

/** Type declarations for each framework, from the custom elements manifest. */
export function frameworkTypes({ modules: [{ declarations, exports }] }) {
  const tags = exports.filter(({ kind }) => kind === 'custom-element-definition');
  const eachTag = (typeOf) => tags.map(({ name, declaration }) => `'${name}': ${typeOf(declaration.name)};`).join(' ');
  const props = (handlerNames) =>
    [
      `import type { ${declarations.map(({ name }) => name).join(', ')}, HelpYourNeighborEvents } from '../lib/index.js';`,
      ...declarations.map((element) => propsOf(element, handlerNames)),
    ].join('\n');

  return {
    react: `import type { DetailedHTMLProps, HTMLAttributes } from 'react';
${props((name) => [`on${name}`])}
type TagProps<Tag> = DetailedHTMLProps<HTMLAttributes<Tag>, Tag> & { class?: string };
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements { ${eachTag((element) => `TagProps<${element}> & ${element}Props`)} }
  }
}
`,
    vue: `import type { DefineComponent, HTMLAttributes } from 'vue';
${props((name) => [`on${capitalised(name)}`])}
declare module 'vue' {
  interface GlobalComponents { ${eachTag((element) => `DefineComponent<${element}Props & HTMLAttributes>`)} }
}
`,
    svelte: `import type { HTMLAttributes } from 'svelte/elements';
${props((name) => [`on${name}`, `on:${name}`])}
declare module 'svelte/elements' {
  interface SvelteHTMLElements { ${eachTag((element) => `HTMLAttributes<${element}> & ${element}Props`)} }
}
`,
  };
}
