import { isPersonsTurn } from '../../engine/seats.js';
import type { TableProps } from '../table/props.js';
import { whoIs } from '../../text/names.js';
import { findEvent } from '../../game/log-entry.js';
import { describeEntry } from '../../text/moves.js';

/** A round of the table, so that quick computers do not cut each other off. */
const LINES_KEPT = 8;

export const say = (root: ParentNode, words: string): void => {
  const region = root.querySelector('.announcer');
  if (!region) return;
  region.appendChild(document.createElement('p')).textContent = words;
  if (region.children.length > LINES_KEPT) region.children[0].remove();
};

/** Tells a screen reader the latest move. When no person is playing, it tells only the ending. */
export const announceMove = (root: ParentNode, table: TableProps): void => {
  const { game, history, config, messages } = table;
  if (table.stage.name === 'rollingOff') return say(root, messages.whoRolledHighest);
  const unattended = config.autoplay || !game.setup.humans;
  if (unattended && !findEvent(history.latest, 'win')) return;
  const turn = isPersonsTurn(game) && game.rolls ? ` ${messages.turnOf(whoIs(table, game.turn))}` : '';
  say(root, describeEntry(table, history.latest) + turn);
};

/** Tells a figure's caption, be it the author's or its own, and where it stands. */
export const announceStep = (root: ParentNode): void => {
  const caption = root.querySelector<HTMLSlotElement>('.captions slot')?.assignedElements({ flatten: true }) ?? [];
  say(root, [...caption, root.querySelector('.where span')].map((element) => element?.textContent).join(' '));
};
