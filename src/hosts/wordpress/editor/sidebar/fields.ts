// The sidebar's fields, each for one choice.
import { CheckboxControl, PanelBody, SelectControl } from '@wordpress/components';
import { createElement as h, type Rendered } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import { edit } from '../../../authoring/draft.js';
import type { Block } from '../block.js';
import { KeepsFocus } from '../keeps-focus.js';
import { site } from '../site.js';
import { CURRENT_STYLE, TextField, warning, type TextFieldProps } from './text-field.js';

/** Versions of WordPress differ in the room that they leave under a field. */
export const spaced = (...parts: Rendered[]): Rendered => h(KeepsFocus, { style: { marginBottom: 16 } }, ...parts);

export const panel = (title: string, initialOpen: boolean, ...fields: Rendered[]): Rendered =>
  h(PanelBody, { title, initialOpen }, h('div', { role: 'group', 'aria-label': title }, ...fields));

export const unfitWarning = ({ unfit }: Block, name: string): Rendered =>
  unfit.includes(name) &&
  warning(__('This does not fit your other choices, so it is left out until it does.', 'help-your-neighbor'));

export const textField = (block: Block, name: string, label: string, more: Partial<TextFieldProps> = {}): Rendered =>
  spaced(
    h(TextField, {
      label,
      value: block.choices[name] ?? '',
      ...more,
      accepts: (text) =>
        !edit(block.tag, block, { [name]: text }).unfit.includes(name) && more.accepts?.(text) !== false,
      apply: (text) => block.change({ [name]: text }),
    }),
    unfitWarning(block, name),
  );

export const numberField = (block: Block, name: string, label: string, max: number, usual: number): Rendered =>
  textField(block, name, label, {
    placeholder: `${usual}`,
    /* translators: %d: the largest number that a field takes. */
    help: sprintf(__('A number from 1 to %d.', 'help-your-neighbor'), max),
  });

export interface Selection {
  label: string;
  /** Each choice's words, by its value. */
  choices: Readonly<Record<string, string>>;
  value: string;
  choose(value: string): void;
}

export const select = ({ label, choices, value, choose }: Selection, note?: Rendered): Rendered => {
  // A value that is none of the choices is shown too, so that the writer can choose another.
  const options = Object.entries({ ...choices, [value]: choices[value] ?? value });
  return spaced(
    h(SelectControl, {
      ...CURRENT_STYLE,
      label,
      value,
      // An object puts keys that are numbers first.
      options: options
        .sort(([a], [b]) => Number(!!a) - Number(!!b))
        .map(([option, words]) => ({ value: option, label: words })),
      onChange: choose,
    }),
    note,
  );
};

/** The usual choice leaves the attribute out. The site's owner may have made another one usual. */
export const choiceField = (
  block: Block,
  name: string,
  label: string,
  choices: Selection['choices'],
  elementsUsual = Object.keys(choices)[0],
): Rendered => {
  const usual = site.usual[block.tag][name] ?? elementsUsual;
  const choose = (value: string): void => block.change({ [name]: value === usual ? '' : value });
  return select({ label, choices, value: block.choices[name] || usual, choose }, unfitWarning(block, name));
};

export const checkbox = (
  label: string,
  checked: boolean,
  onChange: (checked: boolean) => void,
  more: object = {},
): Rendered => spaced(h(CheckboxControl, { __nextHasNoMarginBottom: true, label, checked, onChange, ...more }));

export const flagField = ({ choices, change }: Block, name: string, label: string): Rendered =>
  checkbox(label, !!choices[name], (checked) => change({ [name]: checked ? 'on' : '' }));
