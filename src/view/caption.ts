import { html, type TemplateResult } from 'lit';
import type { Board } from './board.js';
import { withShortNames } from './names.js';
import { findEvent, tellEnding, tellMove } from './narrate.js';
import { LOOKS } from './variants/index.js';

/** Longer sentences are set smaller, so that the controls need not move. */
const LONG_SENTENCE = 60;

/** Before anything has happened, a newcomer needs the goal more than a report. */
const introduction = ({ game, past, messages }: Board): string[] => {
  const isNew = past.latest.opensDraft || findEvent(past.latest, 'deal');
  if (!isNew || game.round > 1) return [];
  const mustClaim = game.house.claim && game.setup.humans > 0 && game.phase === 'playing';
  return [messages.goals[LOOKS[game.variant].goal(game)], mustClaim ? messages.claimHint : ''];
};

const sentenceOf = (board: Board): string => {
  if (board.offering) return board.messages.unfinished;
  const { latest } = board.past;
  const telling = withShortNames(board);
  const news =
    board.resultAside && board.game.phase === 'over' ? tellEnding(telling, latest) : [tellMove(telling, latest)];
  return [...introduction(board), ...news].filter(Boolean).join(' ');
};

/** The latest move in plain words. */
export const captionView = (board: Board): TemplateResult => {
  const sentence = sentenceOf(board);
  return html`<p
    class="caption ${sentence.length > LONG_SENTENCE ? 'long' : ''}"
    part="message"
    .textContent=${sentence}
  ></p>`;
};

/** The same, upside down, for those across a tablet that lies on the table. */
export const farCaptionView = (board: Board): TemplateResult =>
  html`<p class="caption far long" aria-hidden="true" .textContent=${sentenceOf(board)}></p>`;
