import { html, svg, type TemplateResult } from 'lit';
import { paceOf } from '../../engine/odds/hands.js';
import type { Odds } from '../../engine/odds/types.js';
import { nameOf } from '../names.js';
import type { Scene } from '../scene.js';
import { paragraph, text } from '../text.js';
import { diceTable } from './dice-table.js';

/** Each seat's line has its own dashes, so that colour is not all that tells them apart. */
const DASHES = ['none', '9 4', '2 3', '9 3 2 3', '5 5', '14 3'];

/** Under `pay-roller` all but one seat share the win, so the chance to lose is what tells seats apart. */
const chanceOf = ({ game }: Scene, { win }: Odds, seat: number): number =>
  game.house['pay-roller'] ? Math.max(0, 1 - win[seat] * (win.length - 1)) : win[seat];

/** A game still open is never rounded to 0% or 100%. */
const writeChance = (scene: Scene, odds: Odds, seat: number): string => {
  const { percent } = scene.formats;
  const chance = chanceOf(scene, odds, seat);
  if (odds.rolls && chance < 0.005) return `<${percent(0.01)}`;

  return (odds.exact ? '' : '≈') + percent(odds.rolls ? Math.min(chance, 0.99) : chance);
};

const chanceRow = (scene: Scene, odds: Odds | undefined, seat: number): TemplateResult => {
  const { game, messages, formats } = scene;
  const { rollsPerChip } = paceOf(game, seat);
  return html`<div class="chance-row" data-seat=${seat}>
    <svg class="piece" aria-hidden="true"><polyline points="0,4 28,4" stroke-dasharray=${DASHES[seat]} /></svg>
    ${text(nameOf(scene, seat), 'name clipped')}
    ${text(rollsPerChip < Infinity ? messages.pace(formats.number(rollsPerChip)) : '', 'muted clipped')}
    ${text(odds ? writeChance(scene, odds, seat) : '…', 'strong')}
    <svg class="bar piece" aria-hidden="true">
      <rect width="${odds ? chanceOf(scene, odds, seat) * 100 : 0}%" height="100%" />
    </svg>
  </div>`;
};

const trendChart = (scene: Scene): TemplateResult => {
  const { game, oddsTrail, messages, formats } = scene;
  const [first] = oddsTrail;
  const last = oddsTrail.at(-1);
  const summary =
    first && last
      ? formats.list(
          game.seats.map((_, seat) =>
            messages.trendOf(
              nameOf(scene, seat),
              writeChance(scene, first.odds, seat),
              writeChance(scene, last.odds, seat),
            ),
          ),
        )
      : messages.working;
  // A young game is drawn at the left of a longer axis, so that its first steps are not stretched out.
  const width = Math.max(10, game.rolls);
  const points = (seat: number): string =>
    oddsTrail.map(({ rolls, odds }) => [(rolls / width) * 100, 100 - chanceOf(scene, odds, seat) * 100]).join(' ');

  return html`<div class="trend">
    <div class="muted" aria-hidden="true">${[1, 0.5, 0].map((share) => text(formats.percent(share)))}</div>
    <svg class="piece" viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label=${summary}>
      <path d="M0 0h100M0 50h100M0 100h100" />
      ${game.seats.map(
        (_, seat) => svg`<polyline data-seat=${seat} points=${points(seat)} stroke-dasharray=${DASHES[seat]} />`,
      )}
    </svg>
  </div>`;
};

export const oddsPanel = (scene: Scene): TemplateResult => {
  const { game, oddsTrail, messages } = scene;
  const latest = oddsTrail.at(-1);
  const method = latest?.rolls !== game.rolls ? 'working' : latest.odds.exact ? 'exact' : 'estimated';
  return html`<div class="columns">
    <div>
      ${paragraph(game.house['pay-roller'] ? messages.chanceToLose : messages.chanceToWin, 'strong')}
      ${game.seats.map((_, seat) => chanceRow(scene, latest?.odds, seat))} ${text(messages[method], 'muted clipped')}
      ${paragraph(messages.trend, 'strong')} ${trendChart(scene)}
    </div>
    ${diceTable(scene)}
  </div>`;
};
