import { InspectorControls, useBlockProps } from '@wordpress/block-editor';
import { createElement as h, useRef, type Component, type Rendered } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import type { Show } from '../../../config/choices.js';
import type { HelpYourNeighborEvents } from '../../../elements/shared/event-types.js';
import { writeHands } from '../../authoring/hands.js';
import { appearancePanel, coloursPanel } from './appearance.js';
import { setupOf, useBlock, type Block, type EditProps } from './block.js';
import { flagField, panel, select, textField } from './fields.js';
import { gameFields, handsField, houseRulesPanel } from './game-fields.js';
import { preview } from './preview.js';

export const CHARTS: Record<Show, string> = {
  ways: __('How the dice fall', 'help-your-neighbor'),
  hands: __('Strength of hands', 'help-your-neighbor'),
  wins: __('Who wins', 'help-your-neighbor'),
  length: __('Length of a game', 'help-your-neighbor'),
  trials: __('An experiment', 'help-your-neighbor'),
};

const canCompare = (show: string): boolean => show === 'wins' || show === 'length';

const chartPanel = (block: Block): Rendered => {
  const { show = '', versus, hands, editable } = block.texts;
  // Whatever the sidebar stops showing goes, so that nothing unseen is refused.
  const choose = (chosen: string): void =>
    block.change({
      show: chosen,
      versus: canCompare(chosen) ? versus : '',
      hands: chosen === 'hands' ? hands : '',
      editable: chosen === 'hands' ? editable : '',
    });
  return panel(
    __('The chart', 'help-your-neighbor'),
    true,
    select({ label: __('Chart', 'help-your-neighbor'), choices: CHARTS, value: show || 'ways', choose }),
    canCompare(show) &&
      textField(block, 'versus', __('Compare with', 'help-your-neighbor'), {
        help: __('Only what differs, such as “chips: 18” or “deal: random”.', 'help-your-neighbor'),
      }),
    show === 'hands' && handsField(block),
    show === 'hands' &&
      flagField(block, 'editable', __('Readers can move numbers between hands', 'help-your-neighbor')),
  );
};

export const OddsBlock: Component<EditProps> = (props) => {
  const block = useBlock('help-your-neighbor-odds', props);
  const setup = setupOf(block.tag, block.texts);
  const latest = useRef(block);
  latest.current = block;
  const keepMoves = (element: HTMLElement): void =>
    element.addEventListener('handschange', (event) =>
      latest.current.change({ hands: writeHands((event as HelpYourNeighborEvents['handschange']).detail.hands) }),
    );
  return h(
    'div',
    useBlockProps(),
    h(
      InspectorControls,
      {},
      chartPanel(block),
      panel(__('The game', 'help-your-neighbor'), true, ...gameFields(block, setup)),
      houseRulesPanel(block, setup),
      appearancePanel(block),
      coloursPanel(block),
    ),
    preview(block, keepMoves),
  );
};
