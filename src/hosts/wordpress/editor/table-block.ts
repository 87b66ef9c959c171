import { BlockControls, InspectorControls, useBlockProps } from '@wordpress/block-editor';
import { ToolbarButton } from '@wordpress/components';
import { createElement as h, useState, type Component, type Rendered } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import type { Mode } from '../../../config/choices.js';
import { MAX_ROUNDS } from '../../../engine/limits.js';
import { optionsInPlay } from '../../../engine/setup-edits.js';
import type { Setup } from '../../../engine/types.js';
import { appearancePanel, coloursPanel } from './appearance.js';
import { setupOf, useBlock, type Block, type EditProps } from './block.js';
import { choiceField, flagField, numberField, panel, select, textField } from './fields.js';
import { gameFields, handsField, houseRulesPanel } from './game-fields.js';
import { preview } from './preview.js';
import { Recorder, examplePanel, undoNotice, type Throws } from './recorder.js';
import { words } from './site.js';
import { useRecording } from './use-recording.js';

export const KINDS: Record<Mode, string> = {
  play: __('A table to play at', 'help-your-neighbor'),
  'real-dice': __('A scorer for real dice', 'help-your-neighbor'),
  figure: __('A worked example', 'help-your-neighbor'),
};

const PEOPLE = {
  0: __('Only computers', 'help-your-neighbor'),
  1: __('One person, and computers', 'help-your-neighbor'),
  2: __('Two people, and computers', 'help-your-neighbor'),
  all: __('People in every seat', 'help-your-neighbor'),
};

const playingPanel = (block: Block, setup: Setup): Rendered =>
  panel(
    __('Playing', 'help-your-neighbor'),
    false,
    choiceField(
      block,
      'humans',
      __('Who plays', 'help-your-neighbor'),
      PEOPLE,
      block.texts.mode === 'real-dice' ? 'all' : '1',
    ),
    numberField(block, 'rounds', words.settings.rounds, MAX_ROUNDS, 1),
    optionsInPlay(setup).scoring && choiceField(block, 'scoring', words.settings.scoring, words.scorings),
    choiceField(block, 'speed', words.speed, words.speeds, 'normal'),
    choiceField(block, 'panels', __('Tabs under the table', 'help-your-neighbor'), {
      '': __('Rules, log, odds and record', 'help-your-neighbor'),
      all: __('Those, and settings for the reader', 'help-your-neighbor'),
      none: __('None', 'help-your-neighbor'),
    }),
    flagField(block, 'sound', words.sound),
    textField(block, 'result', __('Your line when a game ends', 'help-your-neighbor')),
  );

const positionPanel = (block: Block): Rendered =>
  panel(
    __('Starting position', 'help-your-neighbor'),
    false,
    handsField(block),
    textField(block, 'pot', __('Chips already in the pot', 'help-your-neighbor'), { placeholder: '0' }),
  );

export const TableBlock: Component<EditProps> = (props) => {
  const block = useRecording(useBlock('help-your-neighbor', props));
  const { tag, texts } = block;
  const setup = setupOf(tag, texts);
  const isExample = texts.mode === 'figure';
  const [isRecording, setRecording] = useState(isExample && !texts.game && !texts.dice);
  const [throws, setThrows] = useState<Throws>('play');

  const kindField = select({
    label: __('Kind', 'help-your-neighbor'),
    choices: KINDS,
    value: texts.mode || 'play',
    choose(mode) {
      block.change({ mode: mode === 'play' ? '' : mode, step: '' });
      setRecording(true);
    },
  });
  const switchTo = (label: string, records: boolean): Rendered =>
    h(ToolbarButton, { isPressed: isRecording === records, onClick: () => setRecording(records) }, label);

  return h(
    'div',
    useBlockProps(),
    isExample &&
      h(
        BlockControls,
        { group: 'other' },
        switchTo(__('Record', 'help-your-neighbor'), true),
        switchTo(__('Preview', 'help-your-neighbor'), false),
      ),
    h(
      InspectorControls,
      {},
      undoNotice(block),
      isExample && examplePanel(block, throws, setThrows),
      panel(__('The game', 'help-your-neighbor'), true, kindField, ...gameFields(block, setup)),
      houseRulesPanel(block, setup),
      !isExample && playingPanel(block, setup),
      positionPanel(block),
      appearancePanel(block),
      coloursPanel(block),
    ),
    isExample && isRecording ? h(Recorder, { block, throws }) : preview(block),
  );
};
