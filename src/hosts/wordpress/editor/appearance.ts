import { PanelColorSettings } from '@wordpress/block-editor';
import { createElement as h, type Rendered } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import type { LookName, Theme } from '../../../config/choices.js';
import type { Block } from './block.js';
import { choiceField, panel, textField } from './fields.js';
import { site } from './site.js';

const LOOKS: Record<LookName, string> = {
  felt: __('Felt', 'help-your-neighbor'),
  wood: __('Wood', 'help-your-neighbor'),
  paper: __('Paper', 'help-your-neighbor'),
  playroom: __('Playroom', 'help-your-neighbor'),
};
const THEMES: Record<Theme, string> = {
  auto: __('As the page', 'help-your-neighbor'),
  light: __('Light', 'help-your-neighbor'),
  dark: __('Dark', 'help-your-neighbor'),
};

const languageNames = new Intl.DisplayNames([site.writersLang, 'en'], { type: 'language' });
const LANGUAGES = {
  '': __('As the site', 'help-your-neighbor'),
  ...Object.fromEntries(
    ['en', ...Object.keys(site.languageFiles)].map((code) => [code, languageNames.of(code) ?? code]),
  ),
};

/** Below this luminance, white has more contrast than the table's dark ink. */
const DARK = 0.22;

/** By WCAG's formula. A canvas reads any colour that CSS can write. */
const luminanceOf = (colour: string): number => {
  const pen = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  for (const fillStyle of ['white', colour]) Object.assign(pen, { fillStyle }).fillRect(0, 0, 1, 1);
  const [red, green, blue] = [...pen.getImageData(0, 0, 1, 1).data].map(
    (value) => ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
};

export const appearancePanel = (block: Block, ...more: Rendered[]): Rendered =>
  panel(
    __('Appearance', 'help-your-neighbor'),
    false,
    textField(block, 'heading', __('Heading', 'help-your-neighbor')),
    choiceField(block, 'look', __('Look', 'help-your-neighbor'), LOOKS),
    choiceField(block, 'theme', __('Light or dark', 'help-your-neighbor'), THEMES),
    choiceField(block, 'lang', __('Language', 'help-your-neighbor'), LANGUAGES),
    ...more,
  );

export const coloursPanel = ({ texts, change }: Block): Rendered =>
  h(PanelColorSettings, {
    title: __('Colours', 'help-your-neighbor'),
    colorSettings: [
      {
        label: __('Felt', 'help-your-neighbor'),
        value: texts.felt || undefined,
        onChange: (felt?: string) => change({ felt }),
      },
      {
        label: __('Accent', 'help-your-neighbor'),
        value: texts.accent || undefined,
        onChange: (accent?: string) =>
          change({ accent, accentText: accent && luminanceOf(accent) < DARK ? '#fff' : '' }),
      },
    ],
  });
