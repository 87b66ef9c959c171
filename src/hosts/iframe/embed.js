// The script of embed.html. The build supplies LOCALES, the codes of the languages that are shipped.
/* global LOCALES */
const EVENTS = [
  'roll',
  'pay',
  'win',
  'deal',
  'turn',
  'cover',
  'uncover',
  'take',
  'pick',
  'miss',
  'matchend',
  'restore',
  'configerror',
];

const query = new URLSearchParams(location.search);

function makeElement() {
  const tag = query.has('show') ? 'help-your-neighbor-odds' : 'help-your-neighbor';
  const element = document.createElement(tag);
  // Only the element's own names are taken, so that a query cannot set a handler or a style.
  for (const name of [...customElements.get(tag).observedAttributes, 'lang']) {
    if (query.has(name)) element.setAttribute(name, query.get(name));
  }
  for (const type of EVENTS) {
    element.addEventListener(type, ({ detail }) =>
      parent.postMessage({ source: 'help-your-neighbor', type, detail }, '*'),
    );
  }
  return element;
}

const show = () => document.querySelector('main').replaceChildren(makeElement());

const [language] = (query.get('lang') ?? '').trim().toLowerCase().split(/[-_]/);
if (LOCALES.includes(language)) {
  // If the language does not load, the game goes on in English.
  const script = Object.assign(document.createElement('script'), {
    src: `locales/${language}.classic.js`,
    onload: show,
    onerror: show,
  });
  document.head.append(script);
} else show();
