// One slip can make several good attributes look bad. This finds the slip.
import { SHOWS } from '../../choices.js';
import { HOUSE_RULES } from '../../engine/house-rules.js';
import { VARIANT_NAMES } from '../../engine/variants/index.js';
import type { Texts } from './page-values.js';
import type { Reading } from './problems.js';
import { didYouMean } from './spelling.js';

type Read<Result> = (texts: Texts) => Reading<Result>;

const MOST_WORDS = 12;

/** The attributes that decide what others may hold, with what each may have been meant as. */
const GOVERNING = { variant: VARIANT_NAMES, show: SHOWS, rules: HOUSE_RULES };

/** The list with one comma put in, and with all of them. */
const withCommas = (players: string): string[] => {
  const words = players.trim().split(/\s+/);
  if (words.length > MOST_WORDS) return [];
  const withOne = words
    .slice(1)
    .map((_, gap) => `${words.slice(0, gap + 1).join(' ')}, ${words.slice(gap + 1).join(' ')}`);
  return [...withOne, words.join(', ')].map((list) => list.replaceAll(',,', ','));
};

/** Of some values for one attribute, the one that leaves the fewest problems. */
const bestRepair = <Result>(
  read: Read<Result>,
  texts: Texts,
  attribute: string,
  values: readonly string[],
): ({ value: string } & Reading<Result>) | undefined =>
  values
    .map((value) => ({ value, ...read({ ...texts, [attribute]: value }) }))
    .sort((a, b) => a.problems.length - b.problems.length)[0];

/** What fits the game that was meant, or the players that were, is left out too, but is not blamed. */
export const readToRootCause = <Result>(texts: Texts, read: Read<Result>): Reading<Result> => {
  const reading = read(texts);
  const { result, problems } = reading;
  for (const [governing, values] of Object.entries(GOVERNING)) {
    const slip = problems.find(({ attribute }) => attribute === governing);
    if (slip) return { result, problems: [slip, ...(bestRepair(read, texts, governing, values)?.problems ?? [])] };
  }

  const { players, ...others } = texts;
  if (!players || !problems.length || problems.some(({ attribute }) => attribute === 'players')) return reading;
  const repair = bestRepair(read, texts, 'players', withCommas(players));
  if (!repair || repair.problems.length >= problems.length) return reading;
  const hint = didYouMean(repair.value);
  // One misfit may as well be that attribute's own slip, so the names stand.
  if (problems.length === 1) {
    const [problem] = problems;
    return { result, problems: [{ ...problem, message: `${problem.message} Or players may lack a comma.${hint}` }] };
  }
  const message = `players must have a comma between names, to fit the other attributes.${hint}`;
  return {
    result: read(others).result,
    problems: [{ attribute: 'players', value: players, message }, ...repair.problems],
  };
};
