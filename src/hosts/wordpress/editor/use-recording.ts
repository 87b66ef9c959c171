// Keeps a worked example in step with the block's other attributes, and keeps whatever a change would lose.
import { useState } from '@wordpress/element';
import { GAME_ATTRIBUTES } from '../../../config/game-config.js';
import type { Texts } from '../../../config/texts.js';
import { isSameJson } from '../../../engine/lists.js';
import { NO_RECORDING, isDamaged, withNames, wouldLoseWork, type Recording } from '../../authoring/recording.js';
import { setupOf, type Block } from './block.js';

export interface RecordingBlock extends Block {
  recording: Recording;
  record(recording: Recording): void;
  /** Brings back the latest example that lost something, if one has. */
  undo?(): void;
}

interface Example {
  texts: Texts;
  captions: readonly string[];
}

export const useRecording = (block: Block): RecordingBlock => {
  const { tag, texts, captions } = block;
  const [earlier, setEarlier] = useState<Example[]>([]);
  const stored = { game: texts.game ?? '', captions };
  const recording = isDamaged(stored) ? NO_RECORDING : stored;

  const record = (next: Recording, changes: Texts = {}): void => {
    if (isDamaged(stored) || wouldLoseWork(recording, next.game)) {
      const setupTexts = Object.fromEntries([...GAME_ATTRIBUTES, 'mode'].map((name) => [name, texts[name]]));
      setEarlier([...earlier, { texts: setupTexts, captions }]);
    }
    block.change({ ...changes, game: next.game }, next.captions);
  };

  /** New names keep the moves. Any other change of set-up starts again. */
  const change = (changes: Texts): void => {
    if (!recording.game) return block.change(changes);
    const [before, after] = [texts, { ...texts, ...changes }].map((given) => setupOf(tag, given));
    const isSameGame = !('mode' in changes) && isSameJson({ ...before, players: after.players }, after);
    if (isSameGame && isSameJson(before.players, after.players)) block.change(changes);
    else record(isSameGame ? withNames(recording, after.players) : NO_RECORDING, changes);
  };

  const latest = earlier.at(-1);
  const undo = (example: Example): void => {
    setEarlier(earlier.slice(0, -1));
    block.change(example.texts, example.captions);
  };
  return { ...block, change, recording, record, undo: latest && (() => undo(latest)) };
};
