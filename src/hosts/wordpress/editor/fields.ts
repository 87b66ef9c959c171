// The sidebar's fields, each for one attribute.
import { CheckboxControl, PanelBody, SelectControl, TextControl } from '@wordpress/components';
import { createElement as h, type Rendered } from '@wordpress/element';
import type { Block } from './block.js';

/** WordPress asks for these from 6.7, and earlier versions ignore them. */
export const CURRENT_STYLE = { __next40pxDefaultSize: true, __nextHasNoMarginBottom: true };

/** Versions of WordPress differ in the room that they leave under a field. */
export const spaced = (field: Rendered): Rendered => h('div', { style: { marginBottom: 16 } }, field);

export const panel = (title: string, initialOpen: boolean, ...fields: Rendered[]): Rendered =>
  h(PanelBody, { title, initialOpen }, ...fields);

export const textField = ({ texts, change }: Block, name: string, label: string, more: object = {}): Rendered =>
  spaced(
    h(TextControl, {
      ...CURRENT_STYLE,
      label,
      value: texts[name] ?? '',
      onChange: (text: string) => change({ [name]: text }),
      ...more,
    }),
  );

export const numberField = (block: Block, name: string, label: string, max: number, usual: number): Rendered =>
  textField(block, name, label, { type: 'number', min: 1, max, placeholder: `${usual}` });

export interface Selection {
  label: string;
  /** Each choice's words, by its value. */
  choices: Readonly<Record<string, string>>;
  value: string;
  choose(value: string): void;
}

export const select = ({ label, choices, value, choose }: Selection): Rendered => {
  // A value that is none of the choices is shown too, so that the writer can choose another.
  const options = Object.entries({ ...choices, [value]: choices[value] ?? value });
  return spaced(
    h(SelectControl, {
      ...CURRENT_STYLE,
      label,
      value,
      options: options.map(([option, words]) => ({ value: option, label: words })),
      onChange: choose,
    }),
  );
};

/** The `usual` choice leaves the attribute out. */
export const choiceField = (
  block: Block,
  name: string,
  label: string,
  choices: Selection['choices'],
  usual = Object.keys(choices)[0],
): Rendered =>
  select({
    label,
    choices,
    value: block.texts[name] || usual,
    choose: (value) => block.change({ [name]: value === usual ? '' : value }),
  });

export const checkbox = (
  label: string,
  checked: boolean,
  onChange: (checked: boolean) => void,
  more: object = {},
): Rendered => spaced(h(CheckboxControl, { __nextHasNoMarginBottom: true, label, checked, onChange, ...more }));

export const flagField = ({ texts, change }: Block, name: string, label: string): Rendered =>
  checkbox(label, !!texts[name], (checked) => change({ [name]: checked ? 'on' : '' }));
