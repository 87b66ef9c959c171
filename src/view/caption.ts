import { html, type TemplateResult } from 'lit';
import { findEvent, tellMove } from './narrate.js';
import type { Board } from './board.js';
import { LOOKS } from './variants/index.js';

/** Longer sentences are set smaller, as their box must not grow. */
const LONG_SENTENCE = 64;

/** The latest move in plain words. */
export const captionView = (board: Board): TemplateResult => {
  const { game, past, tumbling, messages } = board;

  const move = tellMove(board, past.latest);
  // Before anything has happened, a newcomer needs the goal more than a report.
  const isNew = game.round === 1 && findEvent(past.latest, 'deal') && !findEvent(past.latest, 'pick');
  const news = isNew ? `${messages.goals[LOOKS[game.variant].goal(game)]} ${move}` : move;
  const sentence = board.offering ? messages.unfinished : news;

  return html`<div class="caption">
    <p
      class="sentence ${sentence.length > LONG_SENTENCE ? 'long' : ''} ${past.lastThrow && !tumbling ? 'fresh' : ''}"
      part="message"
      .textContent=${sentence}
    ></p>
  </div>`;
};
