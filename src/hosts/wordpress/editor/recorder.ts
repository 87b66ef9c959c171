// Making a worked example: the table on which it is played, and the sidebar's fields for it.
import { Button, Notice, TextControl } from '@wordpress/components';
import { Fragment, createElement as h, useRef, type Component, type Rendered } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import { describeSteps, followTable, withCaption, withGame } from '../../authoring/recording.js';
import { langOf } from './block.js';
import { CURRENT_STYLE, choiceField, panel, select, spaced } from './fields.js';
import { LiveElement } from './preview.js';
import type { RecordingBlock } from './use-recording.js';

/** The mode of the table on which the writer plays. */
export type Throws = 'play' | 'real-dice';

const HINT_STYLE = { margin: '0 0 8px', font: '13px/1.4 system-ui, sans-serif' };

/** People have every seat, so the table stops wherever the writer does. */
export const Recorder: Component<{ block: RecordingBlock; throws: Throws }> = ({ block, throws }) => {
  const latest = useRef(block);
  latest.current = block;
  // The table is made again only if the recording is changed from outside it.
  const { game } = block.recording;
  const table = useRef({ number: 0, opensAt: game, isAt: game, throws });
  if (game !== table.current.isAt || throws !== table.current.throws)
    table.current = { number: table.current.number + 1, opensAt: game, isAt: game, throws };

  const onGame = (code: string): void => {
    if (code === table.current.isAt) return;
    table.current.isAt = code;
    latest.current.record(withGame(latest.current.recording, code));
  };
  const { number, opensAt } = table.current;
  return h(
    Fragment,
    {},
    h(
      'p',
      { style: HINT_STYLE },
      __(
        'Play your example here. Every move goes into it. Press Preview when it has made its point.',
        'help-your-neighbor',
      ),
    ),
    h(LiveElement, {
      key: `${number}`,
      block,
      attributes: {
        ...block.texts,
        game: opensAt,
        step: '',
        mode: throws,
        humans: 'all',
        speed: 'fast',
        panels: 'none',
      },
      onCreate: (element) => followTable(element as HTMLElement & { code: string }, onGame),
    }),
  );
};

export const undoNotice = ({ undo }: RecordingBlock): Rendered =>
  undo &&
  h(
    Notice,
    { status: 'warning', isDismissible: false },
    h('p', {}, __('Your example has lost moves or captions that it had before.', 'help-your-neighbor')),
    h(Button, { variant: 'secondary', onClick: undo }, __('Bring them back', 'help-your-neighbor')),
  );

const captionFields = ({ texts, recording, record }: RecordingBlock): Rendered[] =>
  describeSteps(recording, langOf(texts)).map((sentence, step) =>
    spaced(
      h(TextControl, {
        ...CURRENT_STYLE,
        /* translators: %d: the number of a move in a worked example. */
        label: step
          ? sprintf(__('Caption after move %d', 'help-your-neighbor'), step)
          : __('Caption at the start', 'help-your-neighbor'),
        help: sentence,
        value: recording.captions[step] ?? '',
        onChange: (text: string) => record(withCaption(recording, step, text)),
      }),
    ),
  );

export const examplePanel = (block: RecordingBlock, throws: Throws, setThrows: (throws: Throws) => void): Rendered =>
  panel(
    __('Worked example', 'help-your-neighbor'),
    true,
    select({
      label: __('Throws', 'help-your-neighbor'),
      choices: { play: __('Random', 'help-your-neighbor'), 'real-dice': __('My choice', 'help-your-neighbor') },
      value: throws,
      choose: (chosen) => setThrows(chosen as Throws),
    }),
    choiceField(block, 'step', __('Opens at', 'help-your-neighbor'), {
      '': __('The start', 'help-your-neighbor'),
      end: __('The end', 'help-your-neighbor'),
    }),
    ...captionFields(block),
  );
