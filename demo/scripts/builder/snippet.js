// Writes the HTML for each way in. It is all ASCII, so it reads the same in a page of any encoding. An opening tag has a
// line of its own, and no line is blank, so that Markdown leaves it alone.
import { captionLabel, plainHtml, readTag, stepOfSlot } from '../../dist/authoring.js';
import { elementFor } from './element.js';

// A frame starts at this height, and keeps it in a host that allows no script.
const FRAME_HEIGHTS = { trials: 1100, wins: 660, figure: 460, usual: 600 };
const STYLES = 'reserve-space.css';
const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

const FOLLOW_HEIGHT = `<script>
  addEventListener('message', ({ source, data }) => {
    if (data?.source !== 'help-your-neighbor' || data.type !== 'resize') return;
    for (const frame of document.querySelectorAll('iframe')) {
      if (frame.contentWindow === source) frame.style.height = data.detail.height + 'px';
    }
  });
</script>`;

const toEntity = (mark) => ENTITIES[mark] ?? `&#${mark.codePointAt(0)};`;

function writeAttribute([name, value]) {
  const quote = value.includes('"') ? "'" : '"';
  return ` ${name}=${quote}${value.replace(new RegExp(`[&<>${quote}]|[^ -~]`, 'gu'), toEntity)}${quote}`;
}

const writeOpening = ({ tag, attributes }) => `<${tag}${Object.entries(attributes).map(writeAttribute).join('')}>`;

const writeChild = (child) =>
  `  ${writeOpening(child)}${child.text.replace(/[&<>]|[^ -~]/gu, toEntity)}</${child.tag}>`;

/** A feed shows the children in this order: the heading, the plain version, and then the captions. */
function writeElement({ tag, attributes, children }) {
  const isHeading = (child) => child.attributes.slot === 'heading';
  // A caption is there once, as a child. Its blank here keeps its move in a long replay.
  const captioned = children.flatMap((child) => stepOfSlot(child.attributes.slot) ?? []);
  const captions = Object.fromEntries(captioned.map((step) => [step, '']));
  const read = readTag(tag, attributes);
  const writeWithLabel = (child) => {
    const step = stepOfSlot(child.attributes.slot);
    return [step !== undefined && captionLabel(read, step, attributes), writeChild(child)].filter(Boolean);
  };
  return [
    writeOpening({ tag, attributes }),
    ...children.filter(isHeading).map(writeChild),
    plainHtml(tag, attributes, { captions }),
    ...children.filter((child) => !isHeading(child)).flatMap(writeWithLabel),
    `</${tag}>`,
  ].join('\n');
}

/** The drop-in and any language file, by their paths under `dist/`. */
export function scriptsFor({ way, lang }) {
  const ending = way === 'module' ? '.js' : '.classic.js';
  const isBuiltIn = !lang || lang.startsWith('en');
  return ['help-your-neighbor', ...(isBuiltIn ? [] : [`locales/${lang}`])].map((name) => name + ending);
}

export const filesFor = (choices) => [choices.way === 'iframe' ? 'embed.html' : STYLES, ...scriptsFor(choices)];

function writeFrame({ attributes, children }) {
  const query = new URLSearchParams(attributes);
  for (const child of children) query.set(child.attributes.slot, child.text);
  const frame = {
    src: query.size ? `embed.html?${query}` : 'embed.html',
    title: 'Help Your Neighbor',
    allow: 'fullscreen; clipboard-write; screen-wake-lock',
    style: `width: 100%; height: ${FRAME_HEIGHTS[attributes.show ?? attributes.mode] ?? FRAME_HEIGHTS.usual}px; border: 0`,
  };
  return `${FOLLOW_HEIGHT}\n${writeOpening({ tag: 'iframe', attributes: frame })}</iframe>`;
}

export function snippetFor(choices) {
  const element = elementFor(choices);
  if (choices.way === 'iframe') return writeFrame(element);
  const loading = choices.way === 'module' ? 'type="module"' : 'defer';
  const scripts = scriptsFor(choices).map((file) => `<script ${loading} src="${file}"></script>`);
  return [...scripts, `<link rel="stylesheet" href="${STYLES}">`, writeElement(element)].join('\n');
}

/** A whole page that needs no other file. `sources` are the texts of the classic scripts. */
export const pageFor = (choices, sources) => `<!doctype html>
<html lang="${choices.lang || 'en'}"${choices.theme === 'dark' ? ' style="color-scheme: dark"' : ''}>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Help Your Neighbor</title>
${sources.map((source) => `<script>${source}</script>`).join('\n')}
<main style="max-width: 60rem; margin: auto; font-family: system-ui, sans-serif">
${writeElement(elementFor(choices))}
</main>
</html>
`;
