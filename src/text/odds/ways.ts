import { numberOdds } from '../../engine/odds/throws.js';
import { diceHeadsOf } from '../messages/labels.js';
import type { SetupContext } from '../names.js';
import { subtitleOf, type FigureText } from './figure.js';

/** A row for each total or face: the throws that make it, its ways and its chance. */
export const waysText = (context: SetupContext): FigureText => {
  const { setup, messages, formats } = context;
  const diceHeads = diceHeadsOf(messages);
  const writeThrow = (dice: readonly number[]): string => dice.map((face) => formats.number(face)).join('+');
  return {
    title: messages.charts.ways,
    subtitle: subtitleOf(context),
    heads: [diceHeads.number, messages.charts.throws, diceHeads.ways, diceHeads.chance],
    rows: numberOdds(setup.variant).map(({ number, ways, chance, throws }) => ({
      label: formats.number(number),
      figures: [throws.map(writeThrow).join(', '), formats.number(ways), formats.percent(chance, 1)],
    })),
  };
};
