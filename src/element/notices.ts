import { isSameJson } from '../engine/lists.js';
import type { ConfigErrorDetail } from '../view/notices.js';
import type { Outbox } from './outbox.js';

/** Tells the console and the page of each problem that was not there before. */
export const reportNewProblems = (
  host: Element,
  outbox: Outbox,
  problems: readonly ConfigErrorDetail[],
  known: readonly ConfigErrorDetail[] = [],
): void => {
  for (const problem of problems) {
    if (known.some((old) => isSameJson(old, problem))) continue;
    console.warn(`<${host.localName}> ignored ${problem.attribute}: ${problem.message}`);
    void outbox.post([{ type: 'configerror', ...problem }]);
  }
};
