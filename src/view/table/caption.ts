import { html, type TemplateResult } from 'lit';
import { claimersAt } from '../../engine/seats.js';
import type { Board } from './board.js';
import { withShortNames } from '../../text/names.js';
import { findEvent, tellEnding, tellMove } from '../../text/moves.js';
import { LOOKS } from '../lane/variants/index.js';

/** Longer sentences are set smaller, so that the controls need not move. */
const LONG_SENTENCE = 60;

/** Before anything has happened, a newcomer needs the goal more than a report. */
const introduction = ({ game, past, isFigure, messages }: Board): string[] => {
  const isNew = past.latest.opensDraft || findEvent(past.latest, 'deal');
  if (!isNew || game.round > 1 || isFigure) return [];
  const goal = findEvent(past.latest, 'pick') ? '' : messages.goals[LOOKS[game.variant].goal(game)];
  return [goal, claimersAt(game) && game.phase === 'playing' ? messages.claimHint : ''];
};

const newsOf = (board: Board): string[] => {
  const { game, past, isFigure, resultAside } = board;
  const telling = withShortNames(board);
  if (resultAside && game.phase === 'over') return tellEnding(telling, past.latest);
  return [tellMove(telling, past.latest), ...(isFigure ? tellEnding(telling, past.latest) : [])];
};

const sentenceOf = (board: Board): string => {
  const { game, entered, messages, formats } = board;
  if (board.offering) return messages.unfinished;
  const question = messages.whichFace(formats.number(entered.length + 1));
  if (entered.length) return question;
  return [...introduction(board), ...newsOf(board), board.asksForDice && !game.rolls ? question : '']
    .filter(Boolean)
    .join(' ');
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
