// Writes the HTML for each way in. It is all ASCII, so it reads the same in a page of any encoding.
import { elementFor } from './element.js';

// A frame cannot grow with what it holds, so these leave some room to spare.
const FRAME_HEIGHTS = { trials: 1100, wins: 660, figure: 460, usual: 600 };
const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

const toEntity = (mark) => ENTITIES[mark] ?? `&#${mark.codePointAt(0)};`;

function writeAttribute([name, value]) {
  const quote = value.includes('"') ? "'" : '"';
  return ` ${name}=${quote}${value.replace(new RegExp(`[&<>${quote}]|[^ -~]`, 'gu'), toEntity)}${quote}`;
}

const writeCaption = ({ slot, text }) => `  <p slot="${slot}">${text.replace(/[&<>]|[^ -~]/gu, toEntity)}</p>\n`;

function writeElement({ tag, attributes, captions = [] }) {
  const children = captions.length ? `\n${captions.map(writeCaption).join('')}` : '';
  return `<${tag}${Object.entries(attributes).map(writeAttribute).join('')}>${children}</${tag}>`;
}

/** The drop-in and any language file, by their paths under `dist/`. */
export function scriptsFor({ way, lang }) {
  const ending = way === 'module' ? '.js' : '.classic.js';
  const isBuiltIn = !lang || lang.startsWith('en');
  return ['help-your-neighbor', ...(isBuiltIn ? [] : [`locales/${lang}`])].map((name) => name + ending);
}

export const filesFor = (choices) => [...(choices.way === 'iframe' ? ['embed.html'] : []), ...scriptsFor(choices)];

function writeFrame({ attributes }) {
  const query = new URLSearchParams(attributes);
  const frame = {
    src: query.size ? `embed.html?${query}` : 'embed.html',
    title: 'Help Your Neighbor',
    allow: 'fullscreen; clipboard-write; screen-wake-lock',
    style: `width: 100%; height: ${FRAME_HEIGHTS[attributes.show ?? attributes.mode] ?? FRAME_HEIGHTS.usual}px; border: 0`,
  };
  return writeElement({ tag: 'iframe', attributes: frame });
}

export function snippetFor(choices) {
  const element = elementFor(choices);
  if (choices.way === 'iframe') return writeFrame(element);
  const loading = choices.way === 'module' ? 'type="module"' : 'defer';
  const scripts = scriptsFor(choices).map((file) => `<script ${loading} src="${file}"></script>`);
  return [...scripts, writeElement(element)].join('\n');
}

/** A whole page that needs no other file. `sources` are the texts of the classic scripts. */
export const pageFor = (choices, sources) => `<!doctype html>
<html lang="${choices.lang || 'en'}"${choices.theme === 'dark' ? ' style="color-scheme: dark"' : ''}>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Help Your Neighbor</title>
<main style="max-width: 60rem; margin: auto; font-family: system-ui, sans-serif">
${writeElement(elementFor(choices))}
</main>
${sources.map((source) => `<script>${source}</script>`).join('\n')}
</html>
`;
