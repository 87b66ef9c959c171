// Reads the choices back from an element whose own controls the author has used.
import { createGame } from '../../dist/help-your-neighbor.js';
import { NAME_CHOICES, USUAL_NAMES, USUAL_SETUP } from './choices.js';

const textUnless = (usual, value) => (value === usual ? '' : `${value}`);

/** What Settings can change. */
export function setupChoicesOf({ mode, state: { setup } }) {
  const { variant, players, chips, humans, deal, rules, ante, first, rounds, scoring } = setup;
  const names = NAME_CHOICES.map((name, seat) => [name, textUnless(USUAL_NAMES[seat], players[seat] ?? '')]);
  return {
    mode: mode ?? 'play',
    variant,
    seats: `${players.length}`,
    ...Object.fromEntries(names),
    humans: textUnless(mode === 'real-dice' ? 'all' : USUAL_SETUP.humans, humans === players.length ? 'all' : humans),
    chips: textUnless(createGame({ variant }).setup.chips[0], chips[0]),
    deal,
    rule: [...rules],
    ante: textUnless(USUAL_SETUP.ante, ante),
    first: textUnless(USUAL_SETUP.first, first),
    rounds: textUnless(USUAL_SETUP.rounds, rounds),
    scoring,
  };
}

/** What the controls beside Roll can change. */
export const controlChoicesOf = ({ speed, sound, autoplay }) => ({
  speed: speed ?? 'normal',
  sound: sound ?? 'off',
  autoplay: autoplay ? 'on' : '',
});
