// The table on which a worked example is played.
import { Fragment, createElement as h, useRef, type Component } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { followTable, withGame } from '../../authoring/recording.js';
import { KeepsFocus } from './keeps-focus.js';
import { LiveElement } from './preview.js';
import type { RecordingBlock } from './recording.js';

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
    h(
      KeepsFocus,
      { key: `${number}` },
      h(LiveElement, {
        block,
        attributes: {
          ...block.attributes,
          game: opensAt,
          step: '',
          mode: throws,
          humans: 'all',
          // With dice in the air, a quick Undo would take back the step before them.
          speed: 'instant',
          panels: 'none',
        },
        onCreate: (element) => followTable(element as HTMLElement & { code: string }, onGame),
      }),
    ),
  );
};
