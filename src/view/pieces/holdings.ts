import { html, type TemplateResult } from 'lit';
import { paceOf } from '../../engine/odds/hands.js';
import { highlighted } from '../highlights.js';
import { listNumbers } from '../names.js';
import type { Scene } from '../scene.js';
import { text } from '../text.js';
import { seatStack } from './stack.js';

/** More tiles than this wrap into two rows of small ones. */
const TILES_IN_A_ROW = 6;

/** The numbers that a seat owns, each drawn by `face`. */
export const tiles = (scene: Scene, seat: number, face: (number: number) => TemplateResult): TemplateResult => {
  const { numbers } = scene.game.seats[seat];
  const lit = highlighted(scene);
  return html`<div
    class="tiles piece ${numbers.length > TILES_IN_A_ROW ? 'many' : ''}"
    role="img"
    aria-hidden=${!numbers.length}
    aria-label=${scene.messages.owns(listNumbers(scene, numbers))}
  >
    ${numbers.map((number) => html`<div class="tile" part="tile ${lit.includes(number) ? 'lit' : ''}">${face(number)}</div>`)}
  </div>`;
};

/** A stack with its count. `place` names it for chips in flight. */
export const holding = (
  scene: Scene,
  seat: number,
  place: 'hand' | 'own-pot',
  count: number,
  label: string,
): TemplateResult =>
  html`<div class="holding ${place}" part="chips" data-place="${place}-${seat}" role="img" aria-label=${label}>
    ${seatStack(count, scene.game.setup.chips[seat])}${text(scene.formats.number(count), 'count')}
  </div>`;

export const chipsInHand = (scene: Scene, seat: number): TemplateResult => {
  const { chips } = scene.game.seats[seat];
  return holding(scene, seat, 'hand', chips, scene.messages.chips(chips));
};

/** How likely a throw is to hit the seat. */
export const hitChance = ({ game, formats, messages }: Scene, seat: number): TemplateResult =>
  html`<div class="chance">
    ${text(formats.percent(paceOf(game, seat).hit), 'strong')} ${text(messages.perRoll, 'muted')}
  </div>`;

/** Tiles above, and chips below. */
export const tilesAndChips = (scene: Scene, seat: number, face: (number: number) => TemplateResult): TemplateResult =>
  html`<div class="row">${tiles(scene, seat, face)}</div>
    <div class="row">${chipsInHand(scene, seat)}${hitChance(scene, seat)}</div>`;
