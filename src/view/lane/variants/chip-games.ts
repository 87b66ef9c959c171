import { pips } from '../../pieces/pips.js';
import { text } from '../../shared/text.js';
import { chanceView, chipsView, prizeBadge, tilesView, waysView } from '../holdings.js';
import { lastOneBadge } from '../track.js';
import type { VariantView } from './index.js';

const race: VariantView['race'] = (table, seat) => [
  chipsView(table, seat),
  lastOneBadge(table, seat),
  prizeBadge(table, seat),
];

export const twoDiceView: VariantView = {
  besideName: (table, seat) => [
    chanceView(table, seat),
    waysView(table, seat),
    tilesView(table, seat, (total) => text(table.formats.number(total))),
  ],
  race,
};

export const threeDiceView: VariantView = {
  besideName: (table, seat) => [chanceView(table, seat), tilesView(table, seat, pips)],
  race,
};
