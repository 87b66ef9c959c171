import type { TemplateResult } from 'lit';
import type { VariantName } from '../../../engine/variants/index.js';
import type { TableProps } from '../../table/props.js';
import { cardAndDiceView } from './card-and-dice.js';
import { threeDiceView, twoDiceView } from './chip-games.js';
import { countersView } from './counters.js';

/** What one game shows in a lane. */
export interface VariantView {
  /** A sign after the name, which a screen reader does without. */
  afterName?: TemplateResult;
  /** What the seat owns, and its chances. */
  besideName(table: TableProps, seat: number): unknown;
  /** Beneath the name: the seat's race. */
  race(table: TableProps, seat: number): unknown;
  /** Labels above the lanes, where a seat keeps pieces in two places. */
  legend?(table: TableProps): TemplateResult[];
}

export const VARIANT_VIEWS: Record<VariantName, VariantView> = {
  'two-dice': twoDiceView,
  'three-dice': threeDiceView,
  'card-and-dice': cardAndDiceView,
  counters: countersView,
};
