// Reads a whole tag where there is no element to do it: in a page's source, or in an editor.
import { countMoves } from '../engine/match/match.js';
import { wholeMatchOf } from './first-match.js';
import { noticesOf } from './notices.js';
import { ODDS_ATTRIBUTES, readOddsConfig, type OddsConfig } from './odds-config.js';
import { ATTRIBUTES, readConfig, type Config } from './table-config.js';
import type { Notice, Texts } from './texts.js';

export const TAG_NAME = /^help-your-neighbou?r(-odds)?$/;

/** It has the `notices` that the element would show. */
export type Tag = { notices: Notice[] } & ({ kind: 'table'; config: Config } | { kind: 'odds'; config: OddsConfig });

/** `slots` has the `slot` of each of its children. */
export const readTag = (name: string, attributes: Texts, slots: readonly string[] = []): Tag => {
  if (name.endsWith('-odds')) {
    const { result: config, problems } = readOddsConfig(attributes);
    return { kind: 'odds', config, notices: noticesOf(attributes, ODDS_ATTRIBUTES, slots, { problems }) };
  }
  const config = readConfig(attributes);
  const steps = config.mode === 'figure' ? countMoves(wholeMatchOf(config.gameConfig)) : undefined;
  return { kind: 'table', config, notices: noticesOf(attributes, ATTRIBUTES, slots, { ...config, steps }) };
};
