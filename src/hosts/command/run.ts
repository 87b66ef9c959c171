import writeFileAtomic from 'write-file-atomic';
import { checkPage, fillPage } from '../plain/fill-page.js';
import type { Problem } from '../plain/problems.js';
import { describeFailure, isMarkdown, pagesAt, readText } from './files.js';

interface Outcome {
  tags: number;
  problems: readonly Problem[];
  isChanged?: boolean;
}

export const COMMANDS = {
  check: (path: string): Outcome => checkPage(readText(path)),
  fill(path: string): Outcome {
    const before = readText(path);
    const { html, filled, problems } = fillPage(before);
    if (html !== before) writeFileAtomic.sync(path, html, { fsync: false });
    return { tags: filled, problems, isChanged: html !== before };
  },
};

const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

/** Runs a command on every page, whatever goes wrong with one, and tells whether all was well. */
export const run = (command: keyof typeof COMMANDS, paths: readonly string[]): boolean => {
  let problems = 0;
  const report = (line: string): void => {
    problems++;
    console.log(line);
  };
  const attempt = <Result>(path: string, work: (path: string) => Result | Result[]): Result | Result[] => {
    try {
      return work(path);
    } catch (error) {
      report(`${path}: ${describeFailure(error)}`);
      return [];
    }
  };
  const findPages = (path: string): string[] => {
    const pages = pagesAt(path);
    // The plain version would break the tag there, and get into code samples.
    if (command === 'fill' && pages.some(isMarkdown)) {
      report(`${path}: it is Markdown, so it was left as it is. Give the folder that your site is built into.`);
      return [];
    }
    if (!pages.length) report(`${path}: it has no HTML files. Give the folder that your site is built into.`);
    return pages;
  };
  const doPage = (path: string): Outcome => {
    const outcome = COMMANDS[command](path);
    for (const { line, column, message } of outcome.problems) report(`${path}:${line}:${column}: ${message}`);
    return outcome;
  };

  const pages = new Set(paths.flatMap((path) => attempt(path, findPages)));
  const outcomes = [...pages].flatMap((path) => attempt(path, doPage));
  const tags = count(
    outcomes.reduce((total, outcome) => total + outcome.tags, 0),
    'tag',
  );
  const changed = outcomes.filter(({ isChanged }) => isChanged).length;
  const done = `${tags} in ${count(outcomes.length, 'page')}`;
  const summary = command === 'fill' ? `Filled ${done}, and changed ${count(changed, 'file')}` : `Checked ${done}`;
  console.log(`${summary}: ${problems ? count(problems, 'problem') : 'no problems'}.`);
  return !problems;
};
