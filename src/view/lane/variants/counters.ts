import { html, type TemplateResult } from 'lit';
import type { GameState } from '../../../engine/types.js';
import type { TableProps } from '../../table/props.js';
import { titleOf } from '../../../text/messages/labels.js';
import { countView, valuesOverTime } from '../../pieces/count.js';
import { chanceView, tilesView } from '../holdings.js';
import { icon } from '../../shared/icon.js';
import { jarView } from '../../pieces/jar.js';
import { pips } from '../../pieces/pips.js';
import { lastOneBadge, trackView } from '../track.js';
import { text } from '../../shared/text.js';
import { claimView, missView } from './claim.js';
import type { VariantView } from './index.js';

/** The two places where a seat keeps counters. */
const HAND = {
  place: 'hand',
  field: 'chips',
  icon: 'hand',
  name: ({ messages }: TableProps) => messages.inHand,
} as const;
const OWN_POT = {
  place: 'own-pot',
  field: 'potted',
  icon: 'pot',
  name: ({ messages }: TableProps) => titleOf(messages.terms.ownPot),
} as const;

type Store = typeof HAND | typeof OWN_POT;

/** Counters go from the first to the second. */
const storesOf = ({ house }: GameState): [Store, Store] => (house.reverse ? [OWN_POT, HAND] : [HAND, OWN_POT]);

const holding = (table: TableProps, seat: number, store: Store, className: string, picture: unknown): TemplateResult =>
  html`<div
    class="holding ${className}"
    part="chips"
    role="img"
    aria-label="${store.name(table)}: ${table.messages.counters(table.game.seats[seat][store.field])}"
  >
    ${picture}${countView(table, ({ seats }) => seats[seat][store.field])}
  </div>`;

const raceView = (table: TableProps, seat: number): unknown[] => {
  const { game } = table;
  const [from, to] = storesOf(game);
  const goal =
    to === OWN_POT
      ? jarView(
          valuesOverTime(table, ({ seats }) => seats[seat].potted),
          game.setup.chips[seat],
        )
      : icon(to.icon);
  return [
    holding(table, seat, from, '', [trackView(table, seat, `${from.place}-${seat}`), icon(from.icon)]),
    holding(table, seat, to, 'goal', html`<div class="stand" data-place="${to.place}-${seat}">${goal}</div>`),
    lastOneBadge(table, seat),
  ];
};

export const countersView: VariantView = {
  besideName: (table, seat) => [
    missView(table, seat),
    chanceView(table, seat),
    claimView(table, seat),
    tilesView(table, seat, pips),
  ],
  race: raceView,
  legend: (table) =>
    storesOf(table.game).map(
      (store) => html`<span class="badge" aria-hidden="true">${icon(store.icon)}${text(store.name(table))}</span>`,
    ),
};
