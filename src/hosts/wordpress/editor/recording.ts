// Keeps a worked example in step with the block's other attributes.
import { useDispatch } from '@wordpress/data';
import { __ } from '@wordpress/i18n';
import { wholeMatchOf } from '../../../config/first-match.js';
import { readConfig } from '../../../config/table-config.js';
import { writeCode } from '../../../engine/code/code.js';
import { isSameJson } from '../../../engine/lists.js';
import { countMoves } from '../../../engine/match/match.js';
import { edit } from '../../authoring/draft.js';
import { NO_RECORDING, startsAfresh, withNames, type Recording } from '../../authoring/recording.js';
import { writeFirst } from '../../authoring/setup-texts.js';
import type { Block } from './block.js';
import { attributesOf } from './stored.js';

export interface RecordingBlock extends Block {
  recording: Recording;
  record(recording: Recording): void;
}

/** The game that readers would get. Before the first move that is a figure's usual deal, which need not be stored. */
const gameOf = ({ tag, attributes }: Block): string => {
  const { gameConfig } = readConfig({ ...attributesOf(tag, attributes), humans: 'all' });
  const match = wholeMatchOf(gameConfig);
  if (gameConfig.code || countMoves(match)) return writeCode(match);
  // Without the figure's seed, the throws are random.
  return writeCode({ rounds: [{ start: match.rounds[0].start, moves: [] }] });
};

export const useRecording = (block: Block): RecordingBlock => {
  const { createInfoNotice } = useDispatch('core/notices');
  const { tag, attributes, captions, setup } = block;
  const hasGame = attributes.mode === 'figure' || attributes.game;
  const recording = hasGame ? { game: gameOf(block), captions } : NO_RECORDING;

  const record = (next: Recording, changes = {}): void => {
    block.change({ ...changes, game: next.game }, { captions: next.captions });
    if (!startsAfresh(recording, next.game)) return;
    const message = __('The example has started afresh. Undo restores its moves and captions.', 'help-your-neighbor');
    createInfoNotice(message, { id: 'help-your-neighbor-afresh', type: 'snackbar' });
  };

  /** New names keep the moves, and so the seat that started. Any other change of set-up starts again. */
  const change: Block['change'] = (changes, options) => {
    const after = edit(tag, block, changes).setup;
    const { players } = after;
    const first = 'players' in changes ? after.first : setup.first;
    const isSameGame = !('mode' in changes) && isSameJson({ ...setup, players, first }, after);
    if (!hasGame || (isSameGame && isSameJson(setup.players, players))) block.change(changes, options);
    else if (!isSameGame) record(NO_RECORDING, changes);
    else
      record(withNames(recording, players), {
        ...changes,
        first: setup.first ? writeFirst({ ...setup, players }) : '',
      });
  };
  return { ...block, change, recording, record };
};
