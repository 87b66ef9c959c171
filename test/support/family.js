// A family at a table, as the tests of saving need one.
import { all, click, control, mount, textOf, type } from './table.js';

export const DAY = 86_400_000;
export const HANDS = 'hands="2 3 4 5 6 / 7 8 9 10 11 12"';
export const PAIR = `players="Mia, Leo" humans="all" speed="instant" panels="all" ${HANDS}`;
export const SET = `${PAIR} chips="4" rounds="3"`;
/** Throws that the first seat owns, and the second. */
export const [MIAS, LEOS] = [
  [1, 1],
  [6, 6],
];

export async function throwAll(table, ...throws) {
  for (const dice of throws) await table.roll(dice);
}

/** Plays a game to its end, on throws that this seat owns. */
export async function letWin(table, seat) {
  const [total] = table.state.seats[seat].numbers;
  while (table.state.phase !== 'over') await table.roll([Math.floor(total / 2), Math.ceil(total / 2)]);
}

/** The first seat wins a round, and one throw of the next is made. */
export async function reachNextRound(table) {
  await letWin(table, 0);
  table.nextRound();
  await table.roll(LEOS);
}

export async function reload({ parent }, attributes) {
  parent.remove();
  return mount(attributes);
}

export async function openPanel(table, name) {
  if (control(table, name).getAttribute('aria-expanded') === 'false') await click(table, name);
}

/** Types names into Settings, from the first seat on, and presses a button there. */
export async function seat(table, names, button = 'Start this game') {
  await openPanel(table, 'Settings');
  for (const [index, name] of names.entries()) await type(table, `Seat ${index + 1}`, name);
  await click(table, button);
}

export const namesAt = (table) => all(table, '.seat .name').map(textOf);

/** The wins by name that Record shows. */
export async function tallyOf(table) {
  await openPanel(table, 'Record');
  const figures = all(table, '[part=panel] > :first-child dd').map((figure) => Number(textOf(figure)));
  return Object.fromEntries(
    all(table, '[part=panel] > :first-child dt').map((name, at) => [textOf(name), figures[at]]),
  );
}
