import { readConfig } from '../../dist/lib/config/table-config.js';
import { TableMatch } from '../../dist/lib/game/table-match.js';

/** A game that lasts for thousands of rolls, played this far with nothing drawn. */
export function longMatch(rolls) {
  const attributes = { variant: 'pay-roller', deal: 'even', chips: '99', seed: 'long', humans: 'all' };
  const match = TableMatch.first(readConfig(attributes).gameConfig);
  while (match.game.rolls < rolls) match.throwDice(undefined, false);
  return match;
}
