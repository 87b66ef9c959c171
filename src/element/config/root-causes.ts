// One slip can make several good attributes look bad. This finds the slip.
import { MODES, SHOWS } from '../../choices.js';
import { HOUSE_RULES } from '../../engine/house-rules.js';
import { VARIANT_NAMES } from '../../engine/variants/index.js';
import type { Texts } from './page-values.js';
import type { Reading } from './problems.js';
import { didYouMean } from './spelling.js';

type Read<Result> = (texts: Texts) => Reading<Result>;

type Problems = Reading<unknown>['problems'];

const MOST_WORDS = 12;

/** The attributes that decide what others may hold, with what each may have been meant as. */
const GOVERNING = { variant: VARIANT_NAMES, show: SHOWS, rules: HOUSE_RULES, mode: MODES, panels: ['all'] };

/** The list with one comma put in, and with all of them. */
const withCommas = (players: string): string[] => {
  const words = players.trim().split(/\s+/);
  if (words.length > MOST_WORDS) return [];
  const withOne = words
    .slice(1)
    .map((_, gap) => `${words.slice(0, gap + 1).join(' ')}, ${words.slice(gap + 1).join(' ')}`);
  return [...withOne, words.join(', ')].map((list) => list.replaceAll(',,', ','));
};

/** Of one or more values for one attribute, the one that leaves the fewest problems. */
const bestRepair = <Result>(
  read: Read<Result>,
  texts: Texts,
  attribute: string,
  values: readonly string[],
): { value: string } & Reading<Result> =>
  values
    .map((value) => ({ value, ...read({ ...texts, [attribute]: value }) }))
    .sort((a, b) => a.problems.length - b.problems.length)[0];

/** The slips in governing attributes, and what would still be wrong without them. Nothing if there are none. */
const blameGoverning = <Result>(read: Read<Result>, texts: Texts, problems: Problems): Problems | undefined => {
  const slips: Problems = [];
  const repaired = { ...texts };
  let others = problems;
  for (const [governing, values] of Object.entries(GOVERNING)) {
    const slip = others.find(({ attribute }) => attribute === governing);
    if (!slip) continue;
    const repair = bestRepair(read, repaired, governing, values);
    slips.push(slip);
    repaired[governing] = repair.value;
    others = repair.problems.filter(({ attribute }) => !slips.some((known) => known.attribute === attribute));
  }
  return slips.length ? [...slips, ...others] : undefined;
};

/** The reading in which `players` lacks a comma, if that would explain some problems. */
const blameComma = <Result>(read: Read<Result>, texts: Texts, reading: Reading<Result>): Reading<Result> => {
  const { result, problems } = reading;
  const { players, ...others } = texts;
  const lists = players && !problems.some(({ attribute }) => attribute === 'players') ? withCommas(players) : [];
  if (!players || !lists.length || !problems.length) return reading;
  const repair = bestRepair(read, texts, 'players', lists);
  if (repair.problems.length >= problems.length) return reading;
  const hint = didYouMean(repair.value);
  const mended = problems.filter(({ attribute }) => !repair.problems.some((left) => left.attribute === attribute));
  // One misfit may as well be that attribute's own slip, so the names stand.
  if (mended.length === 1) {
    const [misfit] = mended;
    const hinted = { ...misfit, message: `${misfit.message} Or players may lack a comma.${hint}` };
    return { result, problems: problems.map((problem) => (problem === misfit ? hinted : problem)) };
  }
  const message = `players must have a comma between names, to fit the other attributes.${hint}`;
  return {
    result: read(others).result,
    problems: [{ attribute: 'players', value: players, message }, ...repair.problems],
  };
};

/** What fits the game that was meant, or the players that were, is left out too, but is not blamed. */
export const readToRootCause = <Result>(texts: Texts, read: Read<Result>): Reading<Result> => {
  const reading = read(texts);
  const problems = blameGoverning(read, texts, reading.problems);
  return problems ? { result: reading.result, problems } : blameComma(read, texts, reading);
};
